from fissura.commands.arguments import Json
from fissura.commands.output import show


def models(as_json: Json = False) -> None:
    """List the models that can be trained, with their sizes for one class."""
    from fissura.models.catalogue import ARCHITECTURES, build
    from fissura.models.cost import parameter_count

    rows = [
        {
            "name": name,
            "task": architecture.task,
            "parameters": parameter_count(build(name, 1)),
            "options": architecture.defaults.model_dump(),
            "summary": architecture.summary,
        }
        for name, architecture in ARCHITECTURES.items()
    ]
    lines = ["{name:18}{task:14}{parameters:>12,}  {summary}".format(**row) for row in rows]
    show({"models": rows}, [f"{'name':18}{'task':14}{'parameters':>12}", *lines], as_json)
