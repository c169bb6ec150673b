//! Who is in a class, and which of them a name on another list is.

use std::collections::HashMap;

use serde::Deserialize;
use tsify::Tsify;

use super::host::Host;
use super::lists::holders;
use super::trouble::Trouble;
use super::work::{ListInput, Pupil, Pupils};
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
        let all = holders.all.into_iter().enumerate();
        let all = all.map(|(at, holder)| Pupil { level: level(at), ..Pupil::of(holder) }).collect();
        Pupils { all, system: holders.system }
    }

    pub(super) fn holders(&self) -> Holders {
        Holders {
            all: self.all.iter().map(Pupil::holder).collect(),
            levels: self.all.iter().map(|it| it.level).collect(),
            system: self.system.clone(),
        }
    }

    /// Each pupil is there under every name that they have had. Their row is their place in the class.
    pub(super) fn people(&self) -> People {
        let under_each_name = |(row, pupil): (usize, &Pupil)| {
            let mut all = vec![Person::of_holder(row, &pupil.holder())];
            for name in &pupil.former_names {
                if all.iter().all(|it| name_key(&it.name) != name_key(name)) {
                    let former = Holder { name_parts: vec![name.clone()], ..pupil.holder() };
                    all.push(Person::of_holder(row, &former));
                }
            }
            all
        };
        self.all.iter().enumerate().flat_map(under_each_name).collect()
    }
}

/// For each row of `others`, the pupil who is surely the same. An id alone is not enough: on a
/// numbered list, it passes to the next pupil when one leaves.
pub(super) fn pupils_among(others: &People, class: &People) -> HashMap<usize, usize> {
    let matches = others.matches_in(class).into_iter();
    let sure = matches.filter(|(_, (_, in_common))| *in_common > InCommon::Id);
    sure.map(|(row, (pupil, _))| (row, pupil)).collect()
}

/// Those on the list join the class, or bring what is known of them up to date. Nobody leaves.
pub fn with_list(pupils: Pupils, list: &ListInput, host: &dyn Host) -> Result<Pupils, Trouble> {
    let Some(list) = holders(list, &list.level_column, host)? else { return Ok(pupils) };
    Ok(joined_by(pupils, Pupils::of(list?.0, host.language())))
}

/// They are known to be nobody in the class.
pub fn with_pupil(mut pupils: Pupils, Joiner { name, ids }: Joiner) -> Pupils {
    // Without a list, a file's name is its sender's id too.
    let mut ids = ids.into_iter().filter(|id| *id != name);
    let (id, other_ids) = (ids.next().unwrap_or_default(), ids.collect());
    pupils.all.push(Pupil { name_parts: vec![name], id, other_ids, ..Pupil::default() });
    pupils
}

fn joined_by(mut class: Pupils, list: Pupils) -> Pupils {
    let known = pupils_among(&list.people(), &class.people());
    for (row, listed) in list.all.into_iter().enumerate() {
        let Some(&at) = known.get(&row) else {
            class.all.push(listed);
            continue;
        };
        let pupil = &mut class.all[at];
        let level = listed.level.or(pupil.level);
        // A name that is typed again must not cost its pupil their ids.
        if listed.holder().ids().next().is_some() {
            let mut former_names = std::mem::take(&mut pupil.former_names);
            former_names
                .extend((pupil.name_parts != listed.name_parts).then(|| pupil.holder().name()));
            *pupil = Pupil { former_names, ..listed };
        }
        pupil.level = level;
    }
    Pupils { system: list.system.or(class.system), ..class }
}
