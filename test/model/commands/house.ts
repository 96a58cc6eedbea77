export const commands = {
  registerBowler: {
    weight: 1,
    run: ({ pinfall, any, dice }) => pinfall.bowlers.register({ name: dice.pick([any.name(), "Oz", "Pat"]) }),
  },
  renameBowler: {
    weight: 1,
    run: ({ pinfall, any, dice }) =>
      pinfall.bowlers.rename(any.bowlerId(), { name: dice.pick([any.name(), `${any.name()} ${dice.between(2, 9)}`]) }),
  },
  issueKey: { weight: 1, run: ({ pinfall, any }) => pinfall.keys.issue({ lane: any.lane() }) },
  issueOfficialKey: {
    weight: 1,
    run: ({ pinfall, any }) =>
      pinfall.keys.issueOfficial({ competition: { kind: "league", id: any.league()?.id ?? 1 } }),
  },
  revokeKey: { weight: 1, run: ({ pinfall, house, dice }) => pinfall.keys.revoke(dice.pick(house.keys)?.id ?? 1) },
};
