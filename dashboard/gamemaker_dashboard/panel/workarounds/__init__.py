"""All that leans on Streamlit's internals. Each has a test that fails once it is not needed."""
