"""Posts: pictures and captions for Instagram."""

from gamemaker_dashboard.panel import navigation
from gamemaker_dashboard.panel.sections.spin import posts

season, shown = navigation.open_page("Posts")
posts.posts(season, shown)
