//! The save file's own shapes. y is up, and a unit is about an inch.

use serde_json::{Value, json};

use crate::graphics::geom::{Point, Size};
use crate::graphics::scene::Paint;

/// These three were read from real saves. The last two are at scale 1.
pub const TABLE_TOP: f64 = 0.96;
pub const DIE_WIDTH: f64 = 0.66;
pub const TILE_DEPTH: f64 = 2.0;
pub const TILE_THICKNESS: f64 = 0.1;
/// The rotation that brings up each face of a die, from 1 to 6.
const FACE_ROTATIONS: [[f64; 3]; 6] =
    [[-90.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, -90.0], [0.0, 0.0, 90.0], [0.0, 0.0, -180.0], [90.0, 0.0, 0.0]];

#[derive(Clone, Copy)]
pub struct Pose {
    /// x and z.
    pub at: Point,
    pub height: f64,
    /// Degrees. At 180, a tile is upright to someone at negative z.
    pub turn: f64,
    pub scale: f64,
}

impl Pose {
    fn json(self) -> Value {
        json!({
            "posX": tidy(self.at.x), "posY": tidy(self.height), "posZ": tidy(self.at.y),
            "rotX": 0.0, "rotY": self.turn, "rotZ": 0.0,
            "scaleX": tidy(self.scale), "scaleY": tidy(self.scale), "scaleZ": tidy(self.scale),
        })
    }
}

/// A point of a picture in its tile's own coordinates, whose x runs from right to left.
pub fn on_tile(point: Point, picture: Size) -> Point {
    let from_center = (point - picture.to_rect().center()) * TILE_DEPTH / picture.height;
    Point::new(-from_center.x, from_center.y)
}

fn object(kind: &str, name: &str, pose: Pose, tint: Paint) -> Value {
    json!({
        "Name": kind, "Nickname": plain(name), "Description": "", "GMNotes": "",
        "Transform": pose.json(), "ColorDiffuse": color(tint),
        "Locked": false, "Grid": false, "Snap": true, "IgnoreFoW": false, "Autoraise": true, "Sticky": false,
        "Tooltip": true, "Hands": false,
    })
}

pub fn tile(name: &str, pose: Pose, url: &str, snap_points: impl Iterator<Item = Point>) -> Value {
    let mut tile = object("Custom_Tile", name, pose, Paint::WHITE);
    tile["Transform"]["scaleY"] = json!(1.0);
    (tile["Locked"], tile["Tooltip"]) = (json!(true), json!(false));
    tile["CustomImage"] = json!({
        "ImageURL": url, "ImageSecondaryURL": url, "ImageScalar": 1.0, "WidthScale": 0.0,
        "CustomTile": { "Type": 0, "Thickness": TILE_THICKNESS, "Stackable": false, "Stretch": true },
    });
    // With a rotation, a snap point would turn a die to another face.
    let snap = |point: Point| json!({ "Position": vector([point.x, TILE_THICKNESS, point.y]) });
    tile["AttachedSnapPoints"] = snap_points.map(snap).collect();
    tile
}

/// The first is the one that shows. States count from 1, and it is left out of its own list.
pub fn with_states(states: impl Iterator<Item = Value>) -> Option<Value> {
    let mut states = (1..).zip(states);
    let (_, mut first) = states.next()?;
    states.for_each(|(number, state): (u32, Value)| first["States"][number.to_string()] = state);
    Some(first)
}

pub fn die(pose: Pose, tint: Paint) -> Value {
    let mut die = object("Die_6", "", pose, tint);
    let face = |(pips, rotation): (u8, [f64; 3])| json!({ "Value": pips.to_string(), "Rotation": vector(rotation) });
    (die["MaterialIndex"], die["RotationValues"]) = (json!(0), (1..).zip(FACE_ROTATIONS).map(face).collect());
    die
}

pub fn bag(name: &str, pose: Pose, tint: Paint, contents: Vec<Value>) -> Value {
    let mut bag = object("Bag", name, pose, tint);
    bag["ContainedObjects"] = contents.into();
    bag
}

pub fn pawn(name: &str, pose: Pose, tint: Paint, material: u8) -> Value {
    let mut pawn = object("PlayerPawn", name, pose, tint);
    pawn["MaterialIndex"] = json!(material);
    pawn
}

/// A player's hand zone, which is what gives them a seat.
pub fn seat(color: &str, pose: Pose) -> Value {
    json!({ "Color": color, "Transform": pose.json() })
}

pub fn save(name: &str, note: &str, seats: Vec<Value>, mut objects: Vec<Value>) -> Value {
    let mut named = 0;
    objects.iter_mut().for_each(|object| identify(object, &mut named));
    let gray = color(Paint::gray(0x80));
    json!({
        "SaveName": plain(name), "GameMode": plain(name), "Note": plain(note), "Rules": "",
        "Date": "", "VersionNumber": "", "Gravity": 0.5, "PlayArea": 0.5, "Table": "Table_RPG", "Sky": "Sky_Forest",
        "XmlUI": "", "LuaScript": "", "LuaScriptState": "", "DecalPallet": [], "TabStates": {},
        "Grid": {
            "Type": 0, "Lines": false, "Color": gray, "Opacity": 1.0, "ThickLines": false,
            "Snapping": false, "Offset": false, "BothSnapping": false, "xSize": 2.0, "ySize": 2.0,
        },
        "Lighting": {
            "LightIntensity": 0.54, "LightColor": color(Paint::WHITE), "AmbientIntensity": 1.3, "AmbientType": 0,
            "AmbientSkyColor": gray, "AmbientEquatorColor": gray, "AmbientGroundColor": gray,
            "ReflectionIntensity": 1.0, "LutIndex": 0, "LutContribution": 1.0,
        },
        "Hands": { "Enable": true, "DisableUnused": false, "Hiding": 0, "HandTransforms": seats },
        "Turns": { "Enable": false, "Type": 0, "TurnOrder": [], "Reverse": false, "SkipEmpty": false, "PassTurns": true },
        "ObjectStates": objects,
    })
}

/// Gives the object, and all that is in it, a GUID of its own.
fn identify(object: &mut Value, named: &mut u32) {
    *named += 1;
    object["GUID"] = json!(format!("{named:06x}"));
    let contents = object.get_mut("ContainedObjects").and_then(Value::as_array_mut);
    contents.into_iter().flatten().for_each(|inner| identify(inner, named));
    let states = object.get_mut("States").and_then(Value::as_object_mut);
    states.into_iter().flatten().for_each(|(_, state)| identify(state, named));
}

/// The game reads square brackets as markup.
fn plain(text: &str) -> String {
    text.replace('[', "(").replace(']', ")")
}

fn color(paint: Paint) -> Value {
    let [r, g, b] = paint.rgb.map(|level| tidy(f64::from(level) / 255.0));
    json!({ "r": r, "g": g, "b": b })
}

fn vector(coordinates: [f64; 3]) -> Value {
    let [x, y, z] = coordinates.map(tidy);
    json!({ "x": x, "y": y, "z": z })
}

fn tidy(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}
