//! Pages against their reference images.
