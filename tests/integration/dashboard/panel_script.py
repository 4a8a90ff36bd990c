"""AppTest takes a script, where the server is given the function."""

from gamemaker_dashboard.panel.app import draw_page

draw_page()
