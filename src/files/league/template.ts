/** A starting file, which shows each kind of row. */
export const LEAGUE_TEMPLATE = `week,lane,team,bowler,average,game1,game2,game3
1,1,Alley Cats,Ann,149,162,140,171
1,1,Alley Cats,Ben,128,A,A,A
1,2,Pin Pals,Cy,,127,125,82
1,2,Pin Pals,Dee,170,181,166,
1,2,Pin Pals,Eli,155,,,149
2,1,Pin Pals,Cy,,131,118,140
2,1,Pin Pals,Dee,170,112+3A,175,190
2,2,Alley Cats,Ann,149,155,148,160
2,2,Alley Cats,Vacant,,V,V,V
`;
