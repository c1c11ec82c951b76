// No string crosses this module's border.
addToLibrary({ _embind_register_std_string__deps: [], _embind_register_std_string: () => {} });
