import { headerKey } from "../table.ts";

/** For each English heading, as `headerKey` spells it, a language's own words for it. `#` stands for a number. */
type Headings = Readonly<Record<string, string>>;

const GERMAN: Headings = {
  player: "Spieler, Spielerin, Spieler/in, Spielername, Teilnehmer",
  firstname: "Vorname",
  lastname: "Nachname, Familienname",
  date: "Datum",
  week: "Woche, Spieltag",
  round: "Runde",
  team: "Mannschaft",
  club: "Verein",
  lane: "Bahn",
  opponent: "Gegner",
  average: "Schnitt, Durchschnitt",
  game: "Spiel, Spiel Nr",
  games: "Spiele",
  "game#": "Spiel #, Sp #, # Spiel, Durchgang #",
  score: "Ergebnis",
  points: "Punkte",
  pins: "Holz",
  total: "Gesamt, Summe, Gesamtergebnis",
  handicap: "Vorgabe",
  event: "Wettbewerb",
  category: "Klasse, Altersklasse",
  place: "Platz, Rang, Ort",
  notes: "Bemerkung, Bemerkungen, Notiz, Notizen",
  won: "Gewonnen",
  lost: "Verloren",
  template: "Vorlage",
};

const FRENCH: Headings = {
  player: "Joueur, Joueuse, Joueurs, Quilleur, Nom du joueur",
  name: "Nom",
  fullname: "Nom Prénom, Nom et prénom, Prénom Nom",
  firstname: "Prénom",
  lastname: "Nom de famille",
  week: "Semaine, Journée",
  team: "Équipe",
  lane: "Piste, Allée",
  opponent: "Adversaire",
  average: "Moyenne, Moy",
  game: "Partie, Ligne",
  games: "Parties, Lignes",
  "game#": "Partie #, Ligne #, L #, # ère partie, # re partie, # e partie, # ème partie",
  result: "Résultat, Resultat, Resultado",
  score: "Pointage",
  pins: "Quilles",
  event: "Épreuve",
  category: "Catégorie",
  place: "Lieu, Classement",
  notes: "Remarque, Remarques",
  template: "Modèle",
};

const SPANISH: Headings = {
  player: "Jugador, Jugadora, Jugador/a, Jugadores, Bolichero, Deportista",
  name: "Nombre",
  fullname: "Nombre completo, Nombre y apellidos, Apellidos y nombre",
  lastname: "Apellido, Apellidos",
  date: "Fecha",
  week: "Semana, Jornada",
  round: "Ronda",
  team: "Equipo",
  pair: "Pareja",
  lane: "Pista",
  opponent: "Rival, Oponente",
  average: "Promedio, Media, Prom",
  game: "Partida, Juego, Línea",
  games: "Partidas, Juegos, Líneas",
  "game#": "Partida #, Juego #, Línea #, # ª partida, # ª línea",
  score: "Puntuación, Puntaje",
  points: "Puntos",
  pins: "Pinos, Palos, Bolos",
  total: "Suma",
  event: "Evento, Prueba, Modalidad",
  category: "Categoría",
  place: "Lugar, Puesto, Bolera",
  notes: "Notas, Observaciones",
  template: "Plantilla",
};

const SWEDISH: Headings = {
  player: "Spelare",
  name: "Namn",
  firstname: "Förnamn",
  lastname: "Efternamn",
  week: "Vecka",
  round: "Omgång",
  team: "Lag",
  club: "Klubb, Förening",
  lane: "Bana",
  opponent: "Motståndare",
  average: "Snitt, Medel",
  games: "Serier",
  "game#": "Serie #, Ser #, S #",
  points: "Poäng",
  pins: "Käglor",
  total: "Summa, Totalt, S:a",
  event: "Tävling",
  category: "Klass",
  place: "Plats, Placering, Hall",
  notes: "Kommentar, Anteckningar",
  template: "Mall",
};

const JAPANESE: Headings = {
  player: "選手, 選手名, プレイヤー, プレーヤー, ボウラー, 参加者",
  name: "名前, 氏名, お名前",
  date: "日付, 日時, 年月日, 投球日",
  week: "週, 節",
  team: "チーム, チーム名",
  club: "所属",
  lane: "レーン",
  opponent: "対戦相手",
  average: "アベレージ, アベ, 平均",
  game: "ゲーム",
  games: "ゲーム数",
  "game#": "ゲーム #, # ゲーム, # ゲーム目, 第 # ゲーム, # G, # G目",
  score: "スコア, 得点, 点数",
  total: "合計, トータル, 総計",
  handicap: "ハンデ, ハンディ, ハンディキャップ",
  event: "種目",
  category: "部門",
  place: "順位, 場所, 会場",
  notes: "備考, メモ",
};

const KOREAN: Headings = {
  player: "선수, 선수명, 회원, 회원명",
  name: "이름, 성명",
  date: "날짜, 일자, 일시",
  week: "주차",
  round: "회차",
  team: "팀, 팀명",
  club: "소속",
  lane: "레인",
  opponent: "상대, 상대팀",
  average: "에버리지, 애버리지, 에버, 평균",
  game: "게임",
  games: "게임수",
  "game#": "게임 #, # 게임, 제 # 게임",
  score: "점수, 스코어",
  total: "합계, 총점, 총핀",
  handicap: "핸디, 핸디캡",
  event: "종목",
  place: "순위, 장소, 볼링장",
  notes: "비고, 메모",
};

const ENGLISH = new Map(
  [GERMAN, FRENCH, SPANISH, SWEDISH, JAPANESE, KOREAN]
    .flatMap((language) => Object.entries(language))
    .flatMap(([english, words]) =>
      words.split(", ").map((word) => [headerKey(word.replace("#", "0")), english] as const),
    ),
);

/** A heading as `headerKey` would spell it in English: `Spiel 2` is `game2`. */
export function meaningOf(heading: string): string {
  const key = headerKey(heading);
  const [number = ""] = /\d+/.exec(key) ?? [];
  return ENGLISH.get(number ? key.replace(number, "0") : key)?.replace("#", number) ?? key;
}
