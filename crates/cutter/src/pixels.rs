use piecewise_picture::Picture;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::{ByteBuf, Bytes};

/// A picture that is serialised as its size and its bytes.
pub struct Pixels(pub Picture);

impl Serialize for Pixels {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.0.width(), self.0.height(), Bytes::new(self.0.rgba())).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Pixels {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (width, height, rgba): (u32, u32, ByteBuf) = Deserialize::deserialize(deserializer)?;
        Picture::from_opaque_rgba(width, height, rgba.into_vec())
            .map(Self)
            .ok_or_else(|| D::Error::custom("not a picture"))
    }
}
