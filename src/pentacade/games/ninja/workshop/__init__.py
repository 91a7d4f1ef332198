"""Making a stage, apart from any screen: its edits, their history, and the file that they make."""
