"""Bytes to documents: frontmatter, Markdown with exact spans, mentions."""
