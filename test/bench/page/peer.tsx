import {
  createContext,
  useCallback,
  useContext,
  useMemo,
  useState,
  type ComponentProps,
  type ComponentType,
  type ReactNode,
} from "react";
import { entriesOf, type Entry } from "../prompts.ts";
import { onWire, startOf } from "../scenes.ts";
import { submit, type ShownProps } from "./shown.ts";

export interface Place {
  pile: number;
  index: number;
}

export type Move = (from: Place, to: Place) => void;

/** What the default export of each module in `libraries/` takes. */
export interface ListsProps {
  piles: (readonly Entry[])[];
  move: Move;
}

export interface RowProps extends Place {
  entry: Entry;
}

export interface BinProps extends ComponentProps<"ol"> {
  pile: number;
  empty: boolean;
  /** For the element that scrolls. */
  scroller?: ComponentProps<"div">;
}

/** How a peer looks. The default export of each module in `skins/`. */
export interface Skin {
  Frame: ComponentType<{ onConfirm: () => void; children: ReactNode }>;
  Bin: ComponentType<BinProps>;
  /** It is memoised, so that a drag that renders a row's `<li>` does not render its content. */
  Content: ComponentType<RowProps>;
  /** Around a row that is drawn outside its bin. */
  Lifted: ComponentType<{ pile: number; children: ReactNode }>;
  rowClass: string;
  /** Whether the next place in a pile is beside a card. */
  runsAcross: (shown: ShownProps) => boolean;
}

interface Peer extends ShownProps {
  skin: Skin;
  move: Move;
  across: boolean;
}

const PeerContext = createContext<Peer | undefined>(undefined);

export function usePeer(): Peer {
  return useContext(PeerContext)!;
}

export function PeerBin(props: BinProps): ReactNode {
  const { Bin } = usePeer().skin;
  return <Bin {...props} />;
}

/** A row with a library's props on its `<li>`. */
export function PeerRow({
  entry,
  pile,
  index,
  children,
  ...row
}: RowProps & ComponentProps<"li">): ReactNode {
  const { Content, rowClass } = usePeer().skin;
  return (
    <li className={rowClass} data-item-id={entry.id} data-first={index === 0 ? "" : undefined} {...row}>
      <Content entry={entry} pile={pile} index={index} />
      {children}
    </li>
  );
}

/** Makes a prompt of a library's lists and a skin. Unlike the kit, it trusts its input and keeps no history. */
export function createPeer(Lists: ComponentType<ListsProps>, skin: Skin): ComponentType<ShownProps> {
  return function PeerPrompt(shown) {
    const { scene, prompt } = shown;
    const [piles, setPiles] = useState(() => startOf(scene, entriesOf(prompt)));
    const move = useCallback<Move>(
      (from, to) =>
        setPiles((now) => {
          const next = now.with(from.pile, now[from.pile]!.toSpliced(from.index, 1));
          return next.with(to.pile, next[to.pile]!.toSpliced(to.index, 0, now[from.pile]![from.index]!));
        }),
      [],
    );
    const peer = useMemo(() => ({ ...shown, skin, move, across: skin.runsAcross(shown) }), [shown, move]);
    const confirm = (): void =>
      submit(
        onWire(
          scene,
          piles.map((pile) => pile.map(({ id }) => id)),
        ),
      );
    return (
      <PeerContext value={peer}>
        <skin.Frame onConfirm={confirm}>
          <Lists piles={piles} move={move} />
        </skin.Frame>
      </PeerContext>
    );
  };
}
