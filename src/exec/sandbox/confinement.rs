//! Setting the sandbox up: once for the class, once for each student, and then for each command.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::fs::{PermissionsExt, lchown, symlink};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Arc, OnceLock};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    path_beneath_rules,
};

use super::caps::{Caps, Meter};
use super::denials::{Denials, SHARED_FOLDERS};
use super::filter::Supervision;
use super::kernel::{self, Restrictions};
use super::readable::Readable;
use super::supervisor::Supervisor;
use super::{filter, toolchain};
use crate::exec::policy::Policy;
use crate::grade::model::{Denial, Mishap};

/// The second version lets a file move between folders. The filter does the work of later ones.
const LANDLOCK: ABI = ABI::V2;
const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"];
/// Without this file in its home, .NET first takes a lock in `/tmp`.
const NUGET_IS_SET_UP: &str = ".local/share/NuGet/Migrations/1";

/// What is the same for every student.
#[derive(Clone)]
pub(in crate::exec) struct Sandbox {
    readable: Arc<Readable>,
    variables: Vec<(OsString, OsString)>,
    /// One of the teacher's that her command uses, but that no program is given.
    missing_variable: Option<String>,
    caps: Caps,
    user: Option<u32>,
}

/// For one student's commands.
pub(in crate::exec) struct Confinement {
    sandbox: Sandbox,
    folder: PathBuf,
    ruleset: Option<Arc<OwnedFd>>,
}

/// For one command, while it runs.
pub(in crate::exec) struct Watch {
    meter: Meter,
    denials: Arc<Denials>,
    _supervisor: Option<Supervisor>,
}

impl Sandbox {
    /// Every student's folder will be in `scratch`.
    pub(in crate::exec) fn new(policy: Policy, scratch: &Path) -> io::Result<Sandbox> {
        if policy.user.is_some() {
            fs::set_permissions(scratch, PermissionsExt::from_mode(0o711))?;
        }
        let readable = Arc::new(Readable::new(&policy, scratch));
        let variables = toolchain::variables(|folder| readable.has_tools_in(folder));
        let missing_variable =
            policy.commands.iter().find_map(|it| toolchain::missing_variable(it, &variables));
        Ok(Sandbox { readable, variables, missing_variable, caps: Caps::new(), user: policy.user })
    }

    /// The folder holds the student's files, and nothing has run in it yet.
    pub(in crate::exec) fn confine_to(&self, folder: &Path) -> io::Result<Confinement> {
        let (home, temporary) = (folder.join("home"), folder.join("tmp"));
        fs::create_dir_all(&temporary)?;
        self.make_home(&home)?;
        let ruleset = self.ruleset(folder).map_err(io::Error::other)?.map(Arc::new);
        if ruleset.is_none() && self.user.is_none() {
            return Err(io::Error::other("the kernel has no Landlock, or it is turned off"));
        }
        let mut sandbox = self.clone();
        sandbox
            .variables
            .extend([("HOME".into(), home.into()), ("TMPDIR".into(), temporary.into())]);
        let confinement = Confinement { sandbox, folder: folder.canonicalize()?, ruleset };
        confinement.hand_over(folder).map(|()| confinement)
    }

    /// What may be read of the teacher's home is linked to from the same place in this one. So
    /// `~/check.sh` in a command still works, and so does a tool that looks for its files there.
    fn make_home(&self, home: &Path) -> io::Result<()> {
        let create_parent = |path: &Path| path.parent().map_or(Ok(()), fs::create_dir_all);
        create_parent(&home.join(NUGET_IS_SET_UP))?;
        File::create(home.join(NUGET_IS_SET_UP))?;
        let mut links = Vec::<&Path>::new();
        for (below_home, target) in &self.readable.in_home {
            // Making a folder there would follow the earlier link, into the teacher's own home.
            if links.iter().any(|link| below_home.starts_with(link)) {
                continue;
            }
            create_parent(&home.join(below_home))?;
            if symlink(target, home.join(below_home)).is_ok() {
                links.push(below_home);
            }
        }
        Ok(())
    }

    /// `None` where the kernel has no Landlock.
    fn ruleset(&self, folder: &Path) -> Result<Option<OwnedFd>, RulesetError> {
        let all = AccessFs::from_all(LANDLOCK);
        // Another user can do no harm there, and has no supervisor to notice that it was kept out.
        let shared = SHARED_FOLDERS.into_iter().filter(|_| self.user.is_some());
        let ruleset = Ruleset::default()
            .handle_access(all)?
            .create()?
            .add_rules(path_beneath_rules(&self.readable.whole, AccessFs::from_read(LANDLOCK)))?
            .add_rules(path_beneath_rules(&self.readable.only_names, AccessFs::ReadDir))?
            .add_rules(path_beneath_rules(DEVICES, AccessFs::ReadFile | AccessFs::WriteFile))?
            .add_rules(path_beneath_rules(shared.map(Path::new).chain([folder]), all))?;
        Ok(ruleset.into())
    }
}

impl Confinement {
    /// Makes a file or folder that we have written the program's own.
    pub(in crate::exec) fn hand_over(&self, path: &Path) -> io::Result<()> {
        let Some(user) = self.sandbox.user else { return Ok(()) };
        lchown(path, Some(user), Some(user))?;
        if path.symlink_metadata()?.is_dir() {
            path.read_dir()?.try_for_each(|entry| self.hand_over(&entry?.path()))?;
        }
        Ok(())
    }

    /// The command must be set to start a session of its own, by which its processes are known.
    pub(in crate::exec) fn spawn(
        &self,
        command: &mut Command,
        watches_reading: bool,
    ) -> io::Result<(Child, Watch)> {
        let Sandbox { readable, variables, missing_variable, caps, user } = &self.sandbox;
        let set = command.get_envs().filter_map(|(name, value)| Some((name.into(), value?.into())));
        let variables = Vec::from_iter(variables.iter().cloned().chain(set));
        command.env_clear().envs(variables);
        let supervision = match user {
            Some(_) => Supervision::None,
            None if watches_reading => Supervision::WithReading,
            None => Supervision::Usual,
        };
        let restrictions = Restrictions {
            ruleset: self.ruleset.clone(),
            filter: filter::program(supervision),
            user: *user,
            limits: caps.limits(),
        };
        let first =
            missing_variable.clone().map_or_else(OnceLock::new, |it| Denial::Variable(it).into());
        let denials =
            Arc::new(Denials { folder: self.folder.clone(), readable: readable.clone(), first });

        let (mut child, listener) = kernel::spawn(command, restrictions)?;
        let session = nix::unistd::Pid::from_raw(child.id().cast_signed());
        let supervisor = listener.map(|it| Supervisor::start(it, session, denials.clone()));
        let _supervisor = supervisor.transpose().inspect_err(|_| {
            let _ = child.kill().and_then(|()| child.wait());
        })?;
        Ok((child, Watch { meter: Meter::new(session, *caps), denials, _supervisor }))
    }
}

impl Watch {
    pub(in crate::exec) fn denial(&self) -> Option<Denial> {
        self.denials.first.get().cloned()
    }

    /// It may be asked as often as is convenient.
    pub(in crate::exec) fn exceeded_cap(&mut self) -> Option<Mishap> {
        self.meter.exceeded_cap()
    }
}
