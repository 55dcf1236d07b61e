"""The private virtual environments of `play`, `check` and `.ci/run`.

This uses only the standard library, in syntax that any Python can read, so that an old Python gets
as far as the message about its age.
"""

import hashlib
import os
import platform
import shutil
import signal
import subprocess
import sys

ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
OLDEST_PYTHON = (3, 11)


def say(message):
    sys.stderr.write(message + "\n")
    sys.stderr.flush()


def prepare(name):
    """Make the environment unless it is up to date, and return its Python."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            "Kartentisch needs Python 3.11 or newer, and this is %s: install one from python.org, "
            "and run it like this: python3.11 %s" % (platform.python_version(), sys.argv[0])
        )
    # Allow .pyc files. Without them, every start would compile all modules again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    folder = os.path.join(ROOT, ".venv", name)
    python = os.path.join(folder, "Scripts\\python.exe" if os.name == "nt" else "bin/python")
    lock_file = os.path.join(ROOT, "requirements", name + ".txt")
    stamp = os.path.join(folder, "ready-" + _fingerprint([lock_file] + _build_inputs()))
    if not (os.path.exists(stamp) and os.path.exists(python)):
        try:
            _install(folder, python, lock_file)
            open(stamp, "w").close()
        except KeyboardInterrupt:
            say("\nStopped. Run it again to finish setting up.")
            raise
        except OSError as error:
            sys.exit("Cannot set up in %s: %s" % (folder, error.strerror))
    return python


def _build_inputs():
    """Return the files that the installed package is made from, other than its Python source."""
    paths = [os.path.join(ROOT, "pyproject.toml")]
    for folder, subfolders, names in os.walk(os.path.join(ROOT, "client")):
        subfolders[:] = [name for name in subfolders if name != "node_modules"]
        paths += [os.path.join(folder, name) for name in names if name != "wire.d.ts"]
    return sorted(paths)


def _fingerprint(paths):
    digest = hashlib.sha256(repr((ROOT, sys.version_info[:2])).encode())
    for path in paths:
        with open(path, "rb") as file:
            digest.update(file.read())
    return digest.hexdigest()[:16]


def _install(folder, python, lock_file):
    say("Setting up in %s. This happens once." % folder)
    say("[1/3] Making an environment")
    _make_environment(folder, python)
    pip = [python, "-m", "pip", "--disable-pip-version-check", "install"]
    say("[2/3] Installing the libraries")
    # Compiling every module ahead would double the wait, and most are never imported.
    pinned = ["--no-compile", "--no-deps", "--only-binary", "numba,llvmlite,numpy", "-r", lock_file]
    _run_pip(pip + pinned)
    say("[3/3] Building Kartentisch and its browser table")
    _run_pip(pip + ["--no-deps", "--editable", ROOT])


def _make_environment(folder, python):
    """Make an environment, or keep one that this Python made, so an update fetches less."""
    made = os.path.join(folder, "made-" + _fingerprint([]))
    if os.path.exists(made) and os.path.exists(python):
        for name in os.listdir(folder):
            if name.startswith("ready-"):
                os.remove(os.path.join(folder, name))
        return
    shutil.rmtree(folder, ignore_errors=True)
    os.makedirs(folder)
    try:
        subprocess.check_output([sys.executable, "-m", "venv", folder], stderr=subprocess.STDOUT)
    except subprocess.CalledProcessError:
        sys.exit(
            "This Python cannot make environments: install its venv module "
            "(on Debian or Ubuntu: sudo apt install python3.%d-venv)." % sys.version_info[1]
        )
    open(made, "w").close()


def _run_pip(command):
    """Show a line for each package, and the rest of pip's output only if it fails."""
    pip = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    lines = []
    for raw in pip.stdout:
        lines.append(raw.decode("utf-8", "replace").rstrip())
        if lines[-1].startswith("Collecting "):
            say("      " + lines[-1].split()[1])
    if pip.wait():
        say("\n".join(lines[-15:]))
        sys.exit(_pip_advice("\n".join(lines)))


def _pip_advice(output):
    """Return what the user can do about pip's failure."""
    missing = ["No matching distribution found for " + name for name in ("numba", "llvmlite")]
    if any(words in output for words in missing) and "Retrying" not in output:
        if (platform.system(), platform.machine()) == ("Darwin", "x86_64"):
            return (
                "On an Intel Mac, Numba needs Python 3.13 or older, and this is %s: install 3.13 "
                "from python.org, and run it like this: python3.13 %s"
                % (platform.python_version(), sys.argv[0])
            )
        return (
            "Numba has no ready-made build for Python %s on this system (%s, %s). Try another "
            "Python version; on Alpine, use a system with glibc."
            % (platform.python_version(), platform.system(), platform.machine())
        )
    return "Setting up failed; see above. Check the network connection, and run it again."


def hand_over(command):
    """Replace this process by the command, so that signals and the exit status are its own."""
    if os.name != "nt":
        os.execv(command[0], command)
    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(child.wait())
