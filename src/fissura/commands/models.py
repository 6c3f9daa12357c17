from fissura.commands.arguments import Json
from fissura.commands.output import show


def models(as_json: Json = False) -> None:
    """List the models that can be trained."""
    from fissura.models.catalogue import ARCHITECTURES, build

    rows = [
        {
            "name": name,
            "task": architecture.task,
            "parameters": sum(tensor.numel() for tensor in build(name, 1).parameters()),
            "summary": architecture.summary,
        }
        for name, architecture in ARCHITECTURES.items()
    ]
    lines = ["{name:18}{task:14}{parameters:>12,}  {summary}".format(**row) for row in rows]
    show({"models": rows}, [f"{'name':18}{'task':14}{'parameters':>12}", *lines], as_json)
