"""A source in S3 or a compatible store, found with AWS's usual variables and files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

from fissura.corpus.archives import MAX_UNPACKED_BYTES, place_of
from fissura.corpus.listing import MAX_FILES
from fissura.errors import FissuraError
from fissura.provenance import digest
from fissura.storage import replacing_folder
from fissura.threads import threaded_map

PREFIX = "s3://"
_DOWNLOADS_AT_ONCE = 8


class _Object(NamedTuple):
    key: str
    etag: str
    size: int


class Bucket:
    """What lies at an `s3://bucket/path`."""

    def __init__(self, source: str) -> None:
        import boto3

        self._source = source
        self._name, _, self._path = source.removeprefix(PREFIX).rstrip("/").partition("/")
        with self._plainly():
            self._client = boto3.session.Session().client("s3")

    def state(self) -> str:
        """Of the one file that it names."""
        with self._plainly():
            return digest(self._client.head_object(Bucket=self._name, Key=self._path)["ETag"])

    def download(self, file: IO[bytes]) -> None:
        with self._plainly():
            self._client.download_fileobj(self._name, self._path, file)

    def mirror(self, slot: Path) -> Path:
        """A copy in `slot` of the folder that it names. Only what changed is fetched."""
        prefix = f"{self._path}/".lstrip("/")
        with self._plainly():
            objects = self._objects(prefix)
            if not (folder := slot / digest(objects)).is_dir():
                with replacing_folder(slot) as staged:
                    (staged / "objects").mkdir()

                    def copy(one: _Object) -> None:
                        place = place_of(one.key.removeprefix(prefix), staged / folder.name)
                        place.parent.mkdir(parents=True, exist_ok=True)
                        self._fetch(one, place, slot / "objects", staged / "objects")

                    list(threaded_map(copy, objects, _DOWNLOADS_AT_ONCE))
        return folder

    def _fetch(self, one: _Object, place: Path, earlier: Path, kept: Path) -> None:
        if (copy := earlier / digest(one)).is_file():
            os.link(copy, place)
        else:
            answer = self._client.get_object(Bucket=self._name, Key=one.key, IfMatch=one.etag)
            with place.open("xb") as file:
                file.writelines(answer["Body"].iter_chunks(2**20))
        with suppress(OSError):  # where there are no links, a changed source is fetched whole
            os.link(place, kept / digest(one))

    def _objects(self, prefix: str) -> list[_Object]:
        pages = self._client.get_paginator("list_objects_v2").paginate(
            Bucket=self._name, Prefix=prefix, PaginationConfig={"MaxItems": MAX_FILES + 1}
        )
        listed = (one for page in pages for one in page.get("Contents", ()))
        objects = [_Object(o["Key"], o["ETag"], o["Size"]) for o in listed if o["Key"][-1] != "/"]
        if not objects:
            raise FissuraError(f"{self._source} holds no file. Name a folder or a zip.")
        if len(objects) > MAX_FILES or sum(one.size for one in objects) > MAX_UNPACKED_BYTES:
            raise ValueError(
                f"it is past the limit of {MAX_FILES:,} files or {MAX_UNPACKED_BYTES >> 30} GB"
            )
        return objects

    @contextmanager
    def _plainly(self) -> Iterator[Any]:
        from botocore.exceptions import BotoCoreError, ClientError

        try:
            yield
        except (BotoCoreError, ClientError) as error:
            # A store's own text may quote the key or the signed request.
            cause = error.response["Error"]["Code"] if isinstance(error, ClientError) else error
            raise FissuraError(
                f"{self._source} cannot be read ({cause}). Check the name, AWS_ENDPOINT_URL and "
                "your AWS credentials."
            ) from None
        except ValueError as error:
            raise FissuraError(f"{self._source} is refused: {error}.") from error
