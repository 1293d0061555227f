"""A file that an agent may load, parsed once and on demand."""

from bisect import bisect_right
from functools import cached_property

from lorelint.limits import MAX_DOCUMENT_BYTES, MAX_NESTING
from lorelint.text.blocks import Block, BlockReader
from lorelint.text.frontmatter import Frontmatter
from lorelint.text.source import Source


class Document(Source):
    """A file's text, with its frontmatter and Markdown."""

    @property
    def too_large(self) -> bool:
        return len(self.data) > MAX_DOCUMENT_BYTES

    @cached_property
    def frontmatter(self) -> Frontmatter | None:
        return Frontmatter.find(self)

    @property
    def blocks(self) -> list[Block]:
        """The Markdown after the frontmatter, in order; nothing if the file is too large."""
        return [] if self.too_large else self._reader.blocks

    def block_at(self, offset: int) -> Block:
        """The last block that starts at or before an offset."""
        return self.blocks[max(0, bisect_right(self.blocks, offset, key=lambda block: block.start) - 1)]

    @property
    def limits_passed(self) -> list[str]:
        """Why some of the file goes unchecked."""
        if self.too_large:
            return [f"the file is larger than {MAX_DOCUMENT_BYTES // 1024**2} MiB"]
        reasons = [f"Markdown is nested more than {MAX_NESTING} levels deep"] if self._reader.too_deep else []
        if self.frontmatter and self.frontmatter.fields == {} and self.frontmatter.over_limit:
            reasons.append(self.frontmatter.over_limit)
        return reasons

    @cached_property
    def _reader(self) -> BlockReader:
        return BlockReader(self, self.frontmatter.body_start if self.frontmatter else 0)
