import { useMemo, type ReactNode } from "react";
import { canGroup } from "../model/groups.ts";
import { canReset, canUndo, type Table } from "../model/table.ts";
import { Button } from "./Button.tsx";
import { useNames } from "./names.ts";

export function Footer({
  table,
  frozen,
  notice,
}: {
  table: Table;
  frozen: boolean;
  notice: ReactNode;
}): ReactNode {
  const { labels, question } = useNames();
  const { undo, reset, group } = useMemo(
    () => ({
      undo: canUndo(table),
      reset: canReset(table, question),
      group: canGroup(table.piles, question.items),
    }),
    [table, question],
  );
  return (
    <div className="mpk-footer">
      {notice}
      {table.held && <p className="mpk-hint">{labels.holdHint}</p>}
      {question.items.length > 1 && (
        <>
          <Button control="undo" off={frozen || !undo}>
            {labels.undo}
          </Button>
          <Button control="reset" off={frozen || !reset}>
            {labels.reset}
          </Button>
        </>
      )}
      {group && (
        <Button control="group" off={frozen}>
          {labels.groupAlike}
        </Button>
      )}
      <Button control="confirm" off={frozen}>
        {labels.confirm}
      </Button>
    </div>
  );
}
