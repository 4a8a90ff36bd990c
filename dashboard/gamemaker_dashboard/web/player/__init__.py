"""The players' part of the site: their pages, and the orders that they send."""
