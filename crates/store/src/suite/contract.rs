//! What each method of a storage promises.

use std::io::ErrorKind;
use std::path::Path;

use crate::storage::{Expected, Stamp, Storage};

pub(super) async fn run(storage: &dyn Storage, root: &Path) {
    a_missing_item_is_not_found(storage, &root.join("missing")).await;
    an_item_is_replaced_only_if_it_is_as_expected(storage, &root.join("replacing")).await;
    an_item_grows_only_if_it_is_unchanged(storage, &root.join("appending")).await;
    any_range_of_an_item_is_read(storage, &root.join("ranges")).await;
    a_folder_lists_only_its_own_items(storage, &root.join("listing")).await;
    renaming_keeps_the_bytes_and_the_stamp(storage, &root.join("renaming")).await;
    a_lock_is_held_until_it_is_dropped(storage, &root.join("locking")).await;
}

async fn put(storage: &dyn Storage, path: &Path, bytes: &[u8]) -> Stamp {
    storage.replace(path, bytes, Expected::Anything, None).await.unwrap().unwrap()
}

async fn get(storage: &dyn Storage, path: &Path) -> Option<Vec<u8>> {
    match storage.read(path, usize::MAX).await {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        read => Some(read.unwrap().1),
    }
}

async fn a_missing_item_is_not_found(storage: &dyn Storage, folder: &Path) {
    let path = folder.join("item");
    assert_eq!(get(storage, &path).await, None);
    assert_eq!(storage.list(folder).await.unwrap(), []);
    assert_eq!(storage.append(&path, b"more", Stamp::default(), true).await.unwrap(), None);
    assert_eq!(storage.rename(&path, &folder.join("other")).await.unwrap_err().kind(), ErrorKind::NotFound);
    storage.remove(&path).await.unwrap();

    assert_eq!(put(storage, &path, b"").await.bytes, 0);
    assert_eq!(get(storage, &path).await.unwrap(), b"");
    storage.remove(&path).await.unwrap();
    assert_eq!(get(storage, &path).await, None);
}

async fn an_item_is_replaced_only_if_it_is_as_expected(storage: &dyn Storage, folder: &Path) {
    let (path, kept) = (folder.join("Château 日本"), folder.join("kept"));
    let replace = async |bytes: &[u8], expected| storage.replace(&path, bytes, expected, Some(&kept)).await.unwrap();
    assert_eq!(replace(b"never", Expected::Unchanged(Stamp::default())).await, None);
    let first = replace(b"1", Expected::Nothing).await.unwrap();
    assert_eq!(storage.read(&path, usize::MAX).await.unwrap(), (first, b"1".into()));
    assert_eq!((replace(b"never", Expected::Nothing).await, get(storage, &kept).await), (None, None));

    replace(b"22", Expected::Unchanged(first)).await.unwrap();
    assert_eq!(replace(b"never", Expected::Unchanged(first)).await, None);
    assert_eq!([get(storage, &path).await.unwrap(), get(storage, &kept).await.unwrap()], [&b"22"[..], b"1"]);
    replace(b"333", Expected::Anything).await.unwrap();
    assert_eq!([get(storage, &path).await.unwrap(), get(storage, &kept).await.unwrap()], [&b"333"[..], b"22"]);
}

async fn an_item_grows_only_if_it_is_unchanged(storage: &dyn Storage, folder: &Path) {
    let (path, kept) = (folder.join("item"), folder.join("kept"));
    let first = put(storage, &path, b"start").await;
    let mut stamp = first;
    for digit in b'a'..=b'l' {
        stamp = storage.append(&path, &[digit], stamp, digit % 2 == 0).await.unwrap().unwrap();
    }
    assert_eq!(storage.append(&path, b"never", first, true).await.unwrap(), None);
    let whole = b"startabcdefghijkl";
    assert_eq!(stamp.bytes, whole.len() as u64);
    for most in [0, 3, 7, whole.len(), 1000] {
        assert_eq!(storage.read(&path, most).await.unwrap(), (stamp, whole[..most.min(whole.len())].to_vec()));
    }

    let new = storage.replace(&path, b"new", Expected::Unchanged(stamp), Some(&kept)).await.unwrap().unwrap();
    storage.append(&path, b"er", new, true).await.unwrap().unwrap();
    assert_eq!([get(storage, &path).await.unwrap(), get(storage, &kept).await.unwrap()], [&b"newer"[..], whole]);
}

async fn any_range_of_an_item_is_read(storage: &dyn Storage, path: &Path) {
    let whole = Vec::from_iter((0..150_000_u32).map(|index| (index % 251) as u8));
    let stamp = put(storage, path, &whole[..70_001]).await;
    storage.append(path, &whole[70_001..], stamp, false).await.unwrap().unwrap();
    let ranges = [0..3, 65_000..140_000, 32_768..32_769, 70_000..70_002, 9..9, 149_999..150_000, 150_000..150_000];
    let expected = ranges.clone().map(|range| whole[range.start as usize..range.end as usize].to_vec());
    assert!(storage.read_ranges(path, &ranges).await.unwrap() == expected);
    assert!(storage.read_ranges(path, &[0..1, 149_999..150_001]).await.is_err());
    assert!(get(storage, path).await == Some(whole));
}

async fn a_folder_lists_only_its_own_items(storage: &dyn Storage, root: &Path) {
    let folder = root.join("folder");
    let mut expected = Vec::new();
    for name in ["a", "a.previous", "b"] {
        expected.push((folder.join(name), put(storage, &folder.join(name), name.as_bytes()).await));
    }
    for other in ["folder/below/c", "folder2/d", "e"] {
        put(storage, &root.join(other), b"other").await;
    }
    let mut listed = storage.list(&folder).await.unwrap();
    listed.sort_by_key(|(path, _)| path.clone());
    assert_eq!(listed, expected);
}

async fn renaming_keeps_the_bytes_and_the_stamp(storage: &dyn Storage, folder: &Path) {
    let (from, to) = (folder.join("from"), folder.join("to"));
    for (path, bytes) in [(&from, &b"one"[..]), (&to, b"in the way")] {
        let stamp = put(storage, path, bytes).await;
        storage.append(path, b" more", stamp, true).await.unwrap().unwrap();
    }
    let before = storage.read(&from, usize::MAX).await.unwrap();
    storage.rename(&from, &to).await.unwrap();
    assert_eq!((storage.read(&to, usize::MAX).await.unwrap(), get(storage, &from).await), (before, None));
}

async fn a_lock_is_held_until_it_is_dropped(storage: &dyn Storage, folder: &Path) {
    let (path, other) = (folder.join("item"), folder.join("other"));
    for waits in [false, true, false] {
        let _lock = storage.lock(&path, waits).await.unwrap().expect("the lock is free");
        assert!(storage.lock(&path, false).await.unwrap().is_none());
        assert!(storage.lock(&other, false).await.unwrap().is_some());
    }
}
