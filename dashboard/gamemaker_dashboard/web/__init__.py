"""Plain pages, outside Streamlit."""
