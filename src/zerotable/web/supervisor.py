"""A script that runs a command until its own input closes.

The server holds the other end of that pipe, and the system closes it even if the server is killed.
A tunnel left behind would publish whichever program next took its port.
"""

import os
import signal
import subprocess
import sys
import threading


def supervise(command: list[str]) -> None:
    try:
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(f"It could not be run: {error.strerror}.")

    def end_with_input() -> None:
        os.read(0, 1)
        # With its children, since what is on the PATH may be a wrapper.
        if sys.platform == "win32":
            subprocess.call(["taskkill", "/T", "/F", "/PID", str(child.pid)])
        else:
            os.killpg(os.getpid(), signal.SIGKILL)

    threading.Thread(target=end_with_input, daemon=True).start()
    child.wait()


if __name__ == "__main__":
    supervise(sys.argv[1:])
