// The import rules of docs/dev/architecture.md.
const PURE = "^src/(engine|games/[^/]+/(rules|ai))/";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    forbid("src-stands-alone", { path: "^src/" }, { path: "^(preview|tools|test)/" }),
    forbid("pure-code-imports-pure-code", { path: PURE }, { pathNot: PURE }),
    forbid("shared-code-knows-no-game", { path: "^src/(engine|foundry)/" }, { path: "^src/games/" }),
    forbid("games-are-apart", { path: "^src/games/([^/]+)/" }, { path: "^src/games/", pathNot: "^src/games/$1/" }),
    forbid("rules-know-no-bot", { path: "^src/games/[^/]+/rules/" }, { path: "^src/games/[^/]+/ai/" }),
    forbid(
      "data-is-below-actions",
      { path: "^src/games/[^/]+/(data|dice)/" },
      { path: "^src/games/[^/]+/(actions|applications)/" },
    ),
    forbid(
      "applications-are-on-top",
      { path: "^src/foundry/(?!applications/)[^/]+/" },
      { path: "^src/foundry/applications/" },
    ),
  ],
  // Type-only imports count too.
  options: { tsPreCompilationDeps: true, doNotFollow: { path: "node_modules|^(preview|tools|test)/" } },
};
