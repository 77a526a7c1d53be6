from praatlike.cli import main

raise SystemExit(main())
