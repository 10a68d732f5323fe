use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use super::{Batch, Item, Shelf};

/// A shelf that lasts as long as the program. Its clones share it.
#[derive(Clone, Default)]
pub struct Memory(Rc<RefCell<BTreeMap<String, Vec<u8>>>>);

impl Memory {
    fn under(&self, prefix: &str) -> Vec<Item> {
        let items = self.0.borrow();
        let found = items.range(prefix.to_owned()..).take_while(|(key, _)| key.starts_with(prefix));
        found.map(|(key, bytes)| (key.clone(), bytes.clone())).collect()
    }
}

impl Shelf for Memory {
    async fn read(&self, prefix: &str) -> io::Result<Vec<Item>> {
        Ok(self.under(prefix))
    }

    async fn commit(&self, batch: Batch) -> io::Result<bool> {
        if batch.expected.iter().any(|(prefix, items)| self.under(prefix) != *items) {
            return Ok(false);
        }
        let mut items = self.0.borrow_mut();
        items.retain(|key, _| !batch.removed.iter().any(|prefix| key.starts_with(prefix)));
        items.extend(batch.put);
        Ok(true)
    }
}
