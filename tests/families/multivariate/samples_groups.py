"""Arguments that suit the samples, for the commands on the groups in a Table."""

BY_TITLE = {"To ClassificationTable (cross-validation)...": {"leave_out": "gender"}}
