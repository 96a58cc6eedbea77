import type { JSX } from "preact";
import { leaveName } from "../../bowling/index.ts";
import type { Game, House, Player } from "../../protocol/index.ts";
import { useSize } from "../app/device/use-size.ts";
import { QrCode } from "../app/qr-code.tsx";
import { sharedUrl } from "../app/session.ts";
import { joined } from "../app/words.ts";
import { Celebration } from "../celebration/celebration.tsx";
import { useForecasts } from "../forecast/use-forecasts.ts";
import { Announcer } from "../sheet/announcer.tsx";
import { DistinctName } from "../sheet/distinct-name.tsx";
import { awaitedIn, isOwned, neededToWin, resultOf, upOn } from "../sheet/games.ts";
import { useLastSpeed } from "../sheet/last-speed.ts";
import { PinDiagram } from "../sheet/pins.tsx";
import { Sheet } from "../sheet/sheet.tsx";
import { TeamTotals } from "../sheet/team-totals.tsx";
import { WhatsNext } from "../sheet/whats-next.tsx";
import { TimeLeft } from "./extras.ts";
import { usePage } from "./use-page.ts";

/** A sheet has its names beside its frames from this many times as wide as it is high. */
const WIDE = 1.6;

interface Props {
  readonly lane: number;
  readonly game: Game;
  readonly players: readonly Player[];
  readonly house: House;
  /** The lane saw a ball that it could not score by itself. */
  readonly isAsking: boolean;
}

export function Panel({ lane, game, players, house, isAsking }: Props): JSX.Element {
  const up = upOn(game, lane);
  const forecasts = useForecasts(game);
  const next = up?.player.next;
  const { lines, size, label } = usePage(game, players);
  const { ref, units } = useSize<HTMLElement>();
  const leave = game.rules !== "five-pin" && next?.standing && leaveName(next.standing);
  const speed = useLastSpeed(game, lane);
  const need = up && neededToWin(game, up.player);
  return (
    <section ref={ref} class="panel" style={{ ...units, "--lines": size }}>
      <header>
        <h2>
          <small>Lane</small> {lane}
        </h2>
        <div class="headline">
          <b class="name">{up ? <DistinctName name={up.name} game={game} /> : resultOf(game)}</b>
          {awaitedIn(game).length > 0 && <span>Bring back, or mark absent or unable to finish</span>}
          {next && (
            <span class="name">
              {joined(
                !need && `Frame ${next.frame}`,
                leave && leave[0]?.toUpperCase() + leave.slice(1),
                !need && `Ball ${next.ball}`,
              )}{" "}
              <em>{need}</em>
            </span>
          )}
        </div>
        {speed && (
          <p class="last-speed">
            <span class="spoken">Last ball</span> <b>{speed}</b>
          </p>
        )}
        {!isOwned(game) && <TimeLeft lane={lane} />}
        {label && <span class="page-label">{label}</span>}
        {next && <PinDiagram rules={game.rules} standing={next.standing} count={next.pins} />}
        <QrCode url={sharedUrl(house, `/watch/${game.id}`)} />
      </header>
      <Sheet
        game={game}
        players={lines}
        paceOf={(player) => forecasts?.pace(game, player)}
        isStacked={(width, height) => size < 3 || width < WIDE * height}
      />
      <TeamTotals game={game} among={players} />
      {isAsking && (
        <p class="whats-next" role="status">
          The lane is waiting for an answer on the console.
        </p>
      )}
      <WhatsNext game={game} />
      <Celebration game={game} among={players} />
      {lane === game.lanes[0] && <Announcer game={game} />}
    </section>
  );
}
