//! Setting the sandbox up: once for the class, once for each student, and then for each command.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::fs::{PermissionsExt, lchown, symlink};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::Arc;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    path_beneath_rules,
};

use super::caps::{Caps, Meter};
use super::kernel::{self, Restrictions};
use super::readable::Readable;
use super::supervisor::Supervisor;
use super::{filter, toolchain};
use crate::exec::policy::Policy;
use crate::grade::model::Mishap;

/// The second version lets a file move between folders. The filter does the work of later ones.
const LANDLOCK: ABI = ABI::V2;
const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"];
const SHARED_FOLDERS: [&str; 3] = ["/tmp", "/var/tmp", "/dev/shm"];
/// Without this file in its home, .NET first takes a lock in `/tmp`.
const NUGET_IS_SET_UP: &str = ".local/share/NuGet/Migrations/1";

/// What is the same for every student.
pub(in crate::exec) struct Sandbox {
    readable: Arc<Readable>,
    variables: Vec<(OsString, OsString)>,
    filter: Arc<[libc::sock_filter]>,
    caps: Caps,
    user: Option<u32>,
}

/// For one student's commands.
pub(in crate::exec) struct Confinement {
    folder: PathBuf,
    readable: Arc<Readable>,
    variables: Vec<(OsString, OsString)>,
    restrictions: Arc<Restrictions>,
    caps: Caps,
    user: Option<u32>,
}

/// For one command, while it runs.
pub(in crate::exec) struct Watch {
    meter: Meter,
    supervisor: Option<Supervisor>,
}

impl Sandbox {
    /// Every student's folder will be in `scratch`.
    pub(in crate::exec) fn new(policy: Policy, scratch: &Path) -> io::Result<Sandbox> {
        let filter = filter::program(policy.user.is_none());
        if policy.user.is_some() {
            fs::set_permissions(scratch, PermissionsExt::from_mode(0o711))?;
        }
        let readable = Arc::new(Readable::new(&policy, scratch));
        let variables = toolchain::variables(|folder| readable.has_tools_in(folder));
        Ok(Sandbox {
            readable,
            variables,
            filter: filter.into(),
            caps: Caps::new(),
            user: policy.user,
        })
    }

    /// The folder holds the student's files, and nothing has run in it yet.
    pub(in crate::exec) fn confine_to(&self, folder: &Path) -> io::Result<Confinement> {
        let (home, temporary) = (folder.join("home"), folder.join("tmp"));
        fs::create_dir_all(&temporary)?;
        self.make_home(&home)?;
        if let Some(user) = self.user {
            give_to(user, folder)?;
        }
        let ruleset = self.ruleset(folder).map_err(io::Error::other)?;
        if ruleset.is_none() && self.user.is_none() {
            return Err(io::Error::other("the kernel has no Landlock, or it is turned off"));
        }
        let own =
            [("HOME", home), ("TMPDIR", temporary)].map(|(name, it)| (name.into(), it.into()));
        let restrictions = Restrictions {
            ruleset,
            filter: self.filter.clone(),
            is_supervised: self.user.is_none(),
            limits: self.caps.limits(),
        };
        Ok(Confinement {
            folder: folder.canonicalize()?,
            readable: self.readable.clone(),
            variables: self.variables.iter().cloned().chain(own).collect(),
            restrictions: Arc::new(restrictions),
            caps: self.caps,
            user: self.user,
        })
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

fn give_to(user: u32, path: &Path) -> io::Result<()> {
    lchown(path, Some(user), Some(user))?;
    if path.symlink_metadata()?.is_dir() {
        path.read_dir()?.try_for_each(|entry| give_to(user, &entry?.path()))?;
    }
    Ok(())
}

impl Confinement {
    /// The command must be set to start a session of its own, by which its processes are known.
    pub(in crate::exec) fn spawn(&self, command: &mut Command) -> io::Result<(Child, Watch)> {
        let set = command.get_envs().filter_map(|(name, value)| Some((name.into(), value?.into())));
        let variables = Vec::from_iter(self.variables.iter().cloned().chain(set));
        command.env_clear().envs(variables);
        if let Some(user) = self.user {
            command.uid(user).gid(user);
        }
        let (mut child, listener) = kernel::spawn(command, self.restrictions.clone())?;
        let session = nix::unistd::Pid::from_raw(child.id().cast_signed());
        let supervisor = listener
            .map(|it| Supervisor::start(it, session, self.folder.clone(), self.readable.clone()));
        let supervisor = supervisor.transpose().inspect_err(|_| {
            let _ = child.kill().and_then(|()| child.wait());
        })?;
        Ok((child, Watch { meter: Meter::new(session, self.caps), supervisor }))
    }
}

impl Watch {
    /// The first file that the command was kept from writing, and might have counted on.
    pub(in crate::exec) fn refused_file(&self) -> Option<String> {
        Some(self.supervisor.as_ref()?.refused_file.get()?.display().to_string())
    }

    /// It may be asked as often as is convenient.
    pub(in crate::exec) fn exceeded_cap(&mut self) -> Option<Mishap> {
        self.meter.exceeded_cap()
    }
}
