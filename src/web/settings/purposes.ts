/** What a new house can be for. Only its lanes are stored, and all that differs between the three follows from them. */
export const PURPOSES = [
  {
    id: "house",
    name: "A bowling centre",
    about: "Several lanes and a front desk, with leagues and tournaments.",
    heading: "Set up your bowling centre",
    lanes: 12,
    nameLabel: "The centre's name",
    devicesLabel: "Let televisions, tablets and phones on this network connect",
    whatNext: "At the desk, open a lane with its bowlers' names. Televisions are added under Settings.",
    onward: "Go to the desk",
  },
  {
    id: "home",
    name: "A lane at home",
    about: "One lane, for family and friends.",
    heading: "Set up your lane",
    lanes: 1,
    nameLabel: "A name for your lane, if you like",
    devicesLabel: "Let a television, a tablet or a phone on this network connect",
    whatNext: "Open the lane with the bowlers' names, and then keep score on its console.",
    onward: "Go to the lane",
  },
  {
    id: "leagues",
    name: "Leagues and tournaments",
    about: "No lanes of your own. You type in the scores, and Pinfall keeps the standings.",
    heading: "Set up for leagues and tournaments",
    lanes: 0,
    nameLabel: "Your club's or association's name, if you like",
    devicesLabel: "Let phones and other computers on this network connect",
    whatNext: "Start a league by typing in its teams, or from a spreadsheet that you already have.",
    onward: "Go to the leagues",
  },
] as const;

export type Purpose = (typeof PURPOSES)[number];
