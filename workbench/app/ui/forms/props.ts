import type { Session } from "../../drafts/session";
import type { Form } from "../../engine/types";
import type { Remark } from "../../drafts/placing";

/** What every part of the forms is given. */
export interface FormProps {
  session: Session;
  form: Form;
  remarks: Remark[];
}
