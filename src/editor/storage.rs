//! What the editor needs of a browser's storage. The tests supply one in memory.

/// A store of texts by key.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), Full>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// The storage took nothing, because it is full or blocked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Full;
