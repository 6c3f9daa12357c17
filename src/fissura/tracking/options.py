"""The `registration` parameters."""

from fissura.options import Options


class RegistrationOptions(Options):
    promote: bool = True  # if not, only people move the champion
