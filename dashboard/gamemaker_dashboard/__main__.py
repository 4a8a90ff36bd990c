import sys

from gamemaker_dashboard.cli import main

sys.exit(main())
