import js from "@eslint/js";

// The type checker knows which globals each kind of script has.
export default [js.configs.recommended, { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } }];
