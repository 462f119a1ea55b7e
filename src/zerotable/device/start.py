"""What site/python.js imports, once for each version. Its snapshot keeps all that is in memory."""

import gc
import json

from zerotable.device.device import Device
from zerotable.device.jobs import WebWorker, run_job

__all__ = ["device", "run_job", "warm_up", "worker"]

worker = WebWorker()
device = Device(worker)


async def warm_up() -> None:
    """Much is imported, compiled or built on first use. After this, no page waits for that."""

    async def ask(method: str, target: str, **body: object) -> bytearray:
        headers = {"content-type": "application/json"}
        return (await device.request(method, target, headers, json.dumps(body).encode())).body

    for game in "doublezero", "signal":
        table = json.loads(await ask("POST", "api/tables", name="Warm-up", game=game))["id"]
        await ask("GET", f"t/{table}")
        for route in "preview", "commands":
            await ask("POST", f"api/tables/{table}/{route}", type=f"{game}_roll")
    for page in "", "lab", "lab/games":
        await ask("GET", page)
    device.open({})
    gc.collect()
    gc.freeze()
