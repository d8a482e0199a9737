import type { Session } from "../../drafts/session";
import type { Remark } from "../../drafts/placing";
import { Problem } from "../parts/failure";

/** The errors and warnings of one row, each with its fixes. */
export function RowRemarks({ session, remarks }: { session: Session; remarks: Remark[] }) {
  return (
    <>
      {remarks.map(({ diagnostic, tone, about }) => (
        <Problem diagnostic={diagnostic} tone={tone} onFix={(fix) => void session.applyFix(fix, about)} />
      ))}
    </>
  );
}
