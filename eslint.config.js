// Holds the scripts to the browsers in package.json. Biome does the rest of the linting, and
// tsconfig.json's ES2020 library catches newer methods of arrays and strings.
import compat from "eslint-plugin-compat";

const recommended = compat.configs["flat/recommended"];

export default [
  {
    ...recommended,
    // Of ES2021's syntax, these browsers lack only logical assignment.
    languageOptions: { ...recommended.languageOptions, ecmaVersion: 2021 },
    rules: { ...recommended.rules, "logical-assignment-operators": ["error", "never"] },
    // navigator.storage is used only where it exists.
    settings: { lintAllEsApis: true, polyfills: ["navigator.storage"] },
  },
];
