"""A visitor's kernel: IPython's own, less the parts that the app has no use for."""

import sys

if __name__ == "__main__":
    # The debugger and the completer would cost each visitor memory and a slower start.
    for unused in ("debugpy", "jedi"):
        sys.modules[unused] = None  # type: ignore[assignment]

    from ipykernel.kernelapp import IPKernelApp

    quiet = ["--HistoryManager.enabled=False", "--IPKernelApp.log_level=ERROR"]
    IPKernelApp.launch_instance(argv=[*sys.argv[1:], *quiet])
