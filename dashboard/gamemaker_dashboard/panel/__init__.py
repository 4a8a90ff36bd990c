"""The control room: a tab's session, its actions and drafts, and the pages' sections."""
