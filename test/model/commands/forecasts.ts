export const commands = {
  switchForecasts: {
    weight: 1,
    run: ({ pinfall, any, dice }) => pinfall.forecasts.switch(any.game().id, dice.chance(0.5)),
  },
};
