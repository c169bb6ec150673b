//! Who is in a class, and which of them a name on another list is.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::Deserialize;
use tsify::Tsify;

use super::host::Host;
use super::lists::holders;
use super::trouble::Trouble;
use super::work::{ListInput, Pupil, PupilResult, Pupils};
use crate::grade::homework::tell_namesakes_apart;
use crate::grade::model::{Holder, Holders};
use crate::grade::people::{InCommon, People, Person};
use crate::messages::Language;
use crate::text::name_key;

/// Somebody who has marks in the register, but is not in the class.
#[derive(Clone, Deserialize, serde::Serialize, Tsify)]
pub struct Joiner {
    pub(super) name: String,
    pub(super) ids: Vec<String>,
    /// If they were in it before.
    pub(super) key: Option<String>,
}

#[derive(Clone, Copy)]
pub(super) enum Names {
    Present,
    Former,
}

impl Pupil {
    pub(super) fn holder(&self) -> Holder {
        let Pupil { name_parts, id, id_prefix, other_ids, group, .. } = self.clone();
        Holder { name_parts, id, id_prefix, other_ids, group }
    }

    fn of(Holder { name_parts, id, id_prefix, other_ids, group }: Holder) -> Pupil {
        Pupil { name_parts, id, id_prefix, other_ids, group, ..Pupil::default() }
    }
}

impl Pupils {
    pub(super) fn of(mut holders: Holders, language: Language) -> Pupils {
        tell_namesakes_apart(&mut holders.all, language);
        let level = |at: usize| holders.levels.get(at).copied().flatten();
        let mut class = Pupils { all: Vec::new(), system: holders.system };
        let all = holders.all.into_iter().enumerate();
        class.take_in(all.map(|(at, holder)| Pupil { level: level(at), ..Pupil::of(holder) }));
        class
    }

    /// One who comes without a key gets one from their name, so that the same list gives the same keys.
    fn take_in(&mut self, newcomers: impl IntoIterator<Item = Pupil>) {
        let mut taken = HashSet::<_>::from_iter(self.all.iter().map(|it| it.key.clone()));
        for mut pupil in newcomers {
            if pupil.key.is_empty() {
                pupil.key = format!("{} {}", name_key(&pupil.holder().label()), pupil.id);
            }
            while !taken.insert(pupil.key.clone()) {
                pupil.key.push('+');
            }
            self.all.push(pupil);
        }
    }

    pub(super) fn holders(&self) -> Holders {
        Holders {
            all: self.all.iter().map(Pupil::holder).collect(),
            levels: self.all.iter().map(|it| it.level).collect(),
            system: self.system.clone(),
        }
    }

    /// Their row is their place in the class.
    fn people(&self, names: Names) -> People {
        let under_each_name = |(row, pupil): (usize, &Pupil)| {
            let Names::Former = names else { return vec![Person::of_holder(row, &pupil.holder())] };
            let former =
                BTreeMap::from_iter(pupil.former_names.iter().map(|it| (name_key(it), it)));
            let holder =
                |name: &String| Holder { name_parts: vec![name.clone()], ..pupil.holder() };
            former.into_values().map(|name| Person::of_holder(row, &holder(name))).collect()
        };
        self.all.iter().enumerate().flat_map(under_each_name).collect()
    }

    /// Adds to `found`, for each further row of `others`, a further pupil who is surely the same.
    fn find(
        &self,
        others: &People,
        names: Names,
        least: InCommon,
        found: &mut HashMap<usize, usize>,
    ) {
        let taken = HashSet::<_>::from_iter(found.values().copied());
        for (row, (pupil, in_common)) in others.matches_in(&self.people(names)) {
            if in_common >= least && !taken.contains(&pupil) {
                found.entry(row).or_insert(pupil);
            }
        }
    }

    /// For each result, the pupil who has its name, in this order. An id alone is not enough: on a
    /// numbered list, it passes to the next pupil when one leaves.
    pub(super) fn find_results(
        &self,
        results: &[PupilResult],
        order: [Names; 2],
        found: &mut HashMap<usize, usize>,
    ) {
        let person = |(row, it): (usize, &PupilResult)| Person {
            row,
            name: it.name.clone(),
            all_ids: it.ids.clone(),
            ..Person::default()
        };
        let unknown = results.iter().enumerate().filter(|(_, it)| it.pupil.is_none());
        let others = unknown.map(person).collect();
        for names in order {
            self.find(&others, names, InCommon::Name, found);
        }
    }
}

/// Those on the list join the class, or bring what is known of them up to date. Nobody leaves.
pub fn with_list(pupils: Pupils, list: &ListInput, host: &dyn Host) -> Result<Pupils, Trouble> {
    let Some(list) = holders(list, &list.level_column, host)? else { return Ok(pupils) };
    Ok(joined_by(pupils, Pupils::of(list?.0, host.language())))
}

/// They are known to be nobody in the class.
pub fn with_pupil(mut pupils: Pupils, Joiner { name, ids, key }: Joiner) -> Pupils {
    // Without a list, a file's name is its sender's id too.
    let mut ids = ids.into_iter().filter(|id| *id != name);
    let (id, other_ids) = (ids.next().unwrap_or_default(), ids.collect());
    let key = key.unwrap_or_default();
    pupils.take_in([Pupil { key, name_parts: vec![name], id, other_ids, ..Pupil::default() }]);
    pupils
}

fn joined_by(mut class: Pupils, list: Pupils) -> Pupils {
    let (listed, mut known, mut new) = (list.people(Names::Present), HashMap::new(), Vec::new());
    class.find(&listed, Names::Present, InCommon::Name, &mut known);
    // A name that one pupil has given up may be a new pupil's.
    class.find(&listed, Names::Former, InCommon::IdAndName, &mut known);
    for (row, listed) in list.all.into_iter().enumerate() {
        let Some(&at) = known.get(&row) else {
            new.push(listed);
            continue;
        };
        let pupil = &mut class.all[at];
        let level = listed.level.or(pupil.level);
        // A name that is typed again must not cost its pupil their ids.
        if listed.holder().ids().next().is_some() {
            let mut former_names = std::mem::take(&mut pupil.former_names);
            former_names
                .extend((pupil.name_parts != listed.name_parts).then(|| pupil.holder().name()));
            *pupil = Pupil { key: pupil.key.clone(), former_names, ..listed };
        }
        pupil.level = level;
    }
    class.take_in(new);
    Pupils { system: list.system.or(class.system), ..class }
}
