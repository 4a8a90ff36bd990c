"""A stand-in for Tailscale's command, written from `cmd/tailscale/cli`. It opens no port."""

import json
import os
import shlex
import sys
import time
from pathlib import Path

import psutil

APPROVAL = "https://login.tailscale.com/f/funnel?node=n1"


class StandIn:
    address = "https://laptop.tail1234.ts.net"

    def __init__(self, folder, monkeypatch):
        self.folder = folder
        folder.mkdir(exist_ok=True)
        # Nothing else is on the path, so a real one is never found there.
        monkeypatch.setenv("PATH", str(folder))
        command = shlex.join([sys.executable, "-P", __file__, str(folder)])
        (folder / "tailscale").write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (folder / "tailscale").chmod(0o755)
        self.behave("")

    def behave(self, how):
        (self.folder / "tailscale-how").write_text(how)

    @property
    def leads_to(self):
        """Where the Funnel leads, while it is open."""
        told = self.folder / "funnel"
        pid, _, target = (told.read_text() if told.exists() else "").partition(" ")
        return target if target and psutil.pid_exists(int(pid)) else None


def main(folder, job, target):
    how = (folder / "tailscale-how").read_text
    name = "another.tail1234.ts.net" if how() == "renamed" else "laptop.tail1234.ts.net"
    if job == "status":
        state = "NeedsLogin" if how() == "signed out" else "Running"
        print(json.dumps({"BackendState": state, "Self": {"DNSName": f"{name}.", "Online": True}}))
        return
    if how() == "denied":
        sys.exit("Access denied: serve config denied")
    if how() == "not enabled":
        print(
            f"\nFunnel is not enabled on your tailnet.\nTo enable, visit:\n\n  {APPROVAL}",
            flush=True,
        )
    while how() == "not enabled":
        time.sleep(0.05)
    (folder / "funnel").write_text(f"{os.getpid()} {target}")
    print(f"Available on the internet:\n\nhttps://{name}/\n|-- proxy {target}", flush=True)
    time.sleep(600)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
