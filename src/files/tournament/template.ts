/** A starting file, which shows each kind of row. */
export const SCORES_TEMPLATE = `event,entry,bowler,average,category,game1,game2,game3
Singles,,Ann,169,Senior,201,180,217
Singles,,Ben,188,,190,205,176
Singles,,Cy,142,Senior,150,A,163
Singles,,Dee,205,,224,198,211
Doubles,Split Happens,Ann,169,,175,162,190
Doubles,Split Happens,Ben,188,,210,183,169
Doubles,Pin Pals,Cy,142,,138,171,149
Doubles,Pin Pals,Dee,205,,199,236,207
`;

/** Rules for those scores. Money is in cents. */
export const RULES_TEMPLATE = `{
  "base": 220,
  "percent": 90,
  "rounding": "cent",
  "events": [
    {
      "name": "Singles",
      "fee": 3000,
      "prizeFee": 2000,
      "divisions": [
        { "name": "180 and over", "minAverage": 180, "prizes": [3000] },
        { "name": "Under 180", "maxAverage": 179, "prizes": [3000] },
        { "name": "Seniors", "category": "Senior", "prizes": [2000] }
      ]
    },
    { "name": "Doubles", "fee": 6000, "prizeFee": 4000, "prizes": [5500, 2500] }
  ],
  "allEvents": { "fee": 500, "prizes": [2000] }
}
`;
