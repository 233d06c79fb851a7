"""Makes ``python -m spielkiste`` the same as the ``spielkiste`` command."""

import sys

from spielkiste.cli.main import main

sys.exit(main())
