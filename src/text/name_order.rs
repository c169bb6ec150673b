//! The order of a report: that in which a walk of the folders reaches each name.

/// How many bytes of a name make one number to sort by.
const KEY_BYTES: usize = 7;

/// Sorts by name, and paths part by part. Equal names keep their order.
///
/// Every worker waits for a huge folder's order, and numbers sort far faster than names. So the
/// first bytes in which names differ are sorted as numbers, and then the next bytes of any ties.
pub(crate) fn sort_by_name<'a, T>(items: &mut [T], name: impl Fn(&T) -> &'a [u8]) {
    if items.len() < 2 {
        return;
    }
    let mut unsorted = vec![(items, 0)];
    while let Some((items, known)) = unsorted.pop() {
        let first = &name(&items[0])[known..];
        let shared = items.iter().fold(first.len(), |shared, item| {
            first[..shared].iter().zip(&name(item)[known..]).take_while(|(a, b)| a == b).count()
        });
        let rest = |item: &T| &name(item)[known + shared..];
        items.sort_by_cached_key(|item| key(rest(item)));
        let ties = items.chunk_by_mut(|a, b| {
            rest(a).len().min(rest(b).len()) > KEY_BYTES
                && rest(a)[..KEY_BYTES] == rest(b)[..KEY_BYTES]
        });
        let ties = ties.filter(|ties| ties.len() > 1);
        unsorted.extend(ties.map(|ties| (ties, known + shared + KEY_BYTES)));
    }
}

/// The first bytes, with `/` as the lowest, and then whether there are more.
fn key(name: &[u8]) -> u64 {
    let mut key = [0; KEY_BYTES + 1];
    for (rank, &byte) in key.iter_mut().zip(name) {
        *rank = if byte == b'/' { 0 } else { byte + u8::from(byte < b'/') };
    }
    key[KEY_BYTES] = name.len().min(KEY_BYTES + 1) as u8;
    u64::from_be_bytes(key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_sort_part_by_part_and_equal_ones_keep_their_order() {
        let mut random = fastrand::Rng::with_seed(1);
        for prefix in ["", "a", "class/week 3/"] {
            let parts = ["/", "\0", ".", "0", "a", "é", "long-name"];
            let mut name = || {
                let parts = (0..random.u8(..6)).map(|_| parts[random.usize(..parts.len())]);
                prefix.to_owned() + &String::from_iter(parts)
            };
            let names = Vec::from_iter((0..2_000).map(|_| name()));
            let mut wanted = Vec::from_iter(0..names.len());
            let mut found = wanted.clone();
            wanted.sort_by(|&a, &b| names[a].split('/').cmp(names[b].split('/')));
            sort_by_name(&mut found, |&index| names[index].as_bytes());
            assert_eq!(found, wanted);
        }
    }
}
