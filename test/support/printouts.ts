// Made-up reports, laid out as league and tournament programs print theirs.

export const RESULTS = `
03/07/26              Spring Doubles                      Page 1

Place  Team Name        Hdcp    -1-    -2-    -3-   Total   Hdcp   Total
------------------------------------------------------------------------
1      Gutter Gang
       Ann Lee            50    140    150    160     450    150     600
       Ben van Dyke       60    101     99    200     400    180     580
       Team Totals       110    241    249    360     850    330    1180
2      Split Ends
       Cy Young Jr.       10    210    190    180     580     30     610
\f03/07/26              Spring Doubles                      Page 2
Place  Team Name        Hdcp    -1-    -2-    -3-   Total   Hdcp   Total
       Di Ng              70    120    130            250    140     390
       Team Totals        80    330    320    180     830    170    1000
`;

export const STANDINGS_SHEET = `
03/24/2026   Week 10 of 30          Tuesday Pairs                      Page 1
Tuesday 6:30 pm                     Riverside Bowl                Lanes 1 - 2

Team Standings
                           Points  Points  Team          Pins +  Scratch  High  High
Place   #  Team Name          Won    Lost   Avg   HDCP     HDCP     Pins  Game  Sers
    1   1  High Rollers       25½     14½   291    130    12040     9100   380  1010
    2   2  Team 2             14½     25½   323     99    11800    10020   402  1100

Review of Last Week's Bowling
                       HDCP  HDCP  HDCP   HDCP                         HDCP  HDCP  HDCP   HDCP
Lanes  Team Name        -1-   -2-   -3-  Total         Team Name        -1-   -2-   -3-  Total
  1-2  High Rollers     400   410   420   1230  <--->  Team 2           429   409   399   1237

Season High Scores
Scratch Game      245  Cy Young      201  Ann Lee

Team Rosters
                                            High  High                         HDCP
ID #  Name             Avg HDCP   Pins Gms  Game  Sers   -1-   -2-   -3- Total Total
1 - HIGH ROLLERS Lane 2
   1  Ann Lee          151   62   4530  30   201   540   140   150   160   450   636
   2  Ben van Dyke     140   72   3780  27   188   499  a130  a130  a130   390   606
2 - TEAM 2 Lane 1
  11  Cy Young         190   27   5710  30   245   660   210   190   180   580   661
\f03/24/2026   Week 10 of 30          Tuesday Pairs                      Page 2
                                            High  High                         HDCP
ID #  Name             Avg HDCP   Pins Gms  Game  Sers   -1-   -2-   -3- Total Total
  12  Di Ng          bk133   78      0   0                                   0     0
Temporary Substitutes
                                            High  High                         HDCP
ID #  Name             Avg HDCP   Pins Gms  Game  Sers   -1-   -2-   -3- Total Total
  40  Flo Sub          100  108    300   3   110   300    90   100   110   300   624
Season High Averages
      Cy Young                                           190
`;

/** As a PDF's viewer copies it. */
export const asCopied = (report) => report.replace(/ +/g, " ").replace(/^ /gm, "");

/** A PDF that draws each cell by itself in Helvetica, last first, with numbers set to the right. */
export function asPdf(report) {
  const drawn = (line, row) =>
    [...line.matchAll(/[^\s\d]\S*(?: [^\s\d]\S*)*|\S+/g)].map(({ 0: text, index }) => {
      const x = /^\d+$/.test(text) ? 5 * (index + text.length) - 4.45 * text.length : 5 * index;
      return `BT /F 8 Tf ${(20 + x).toFixed(2)} ${760 - 12 * row} Td (${text.replace(/[()\\]/g, "\\$&")}) Tj ET`;
    });
  const pages = report.split("\f").map((page) => page.split("\n").flatMap(drawn).reverse().join("\n"));
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, page) => `${4 + 2 * page} 0 R`).join(" ")}]>>`,
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ...pages.flatMap((content, page) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * page} 0 R>>`,
      `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
    ]),
  ];
  let body = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + table + trailer, "latin1");
}
