// Finds the clues to add and to switch off that give the puzzle a wanted grade.

import type { Session } from "../../drafts/session";
import { making } from "../../engine/engine";
import { type Analysis, type Grade, GRADES, type Review } from "../../engine/types";
import { capitalized, clueList } from "../../words";
import { Failure } from "../parts/failure";
import { useAction } from "../parts/job";
import { adding, switchingOff } from "./advice";

export function Regrading({ session, analysis }: { session: Session; analysis: Analysis }) {
  const [job, start] = useAction<Review>();
  const look = (grade: Grade) => start((signal) => making.call("review", { text: analysis.text, grade }, signal));
  return (
    <section class="panel stack">
      <h2>Make it easier or harder</h2>
      <div class="buttons">
        {GRADES.slice(0, -1).map((grade) => (
          <button class="small" onClick={() => look(grade)}>
            {capitalized(grade)}
          </button>
        ))}
      </div>
      <div class="stack piece" role="status">
        {job.state === "working" && <p class="faint">Looking…</p>}
        {job.state === "failed" && <Failure failure={job.failure} />}
        {job.state === "done" && <Plan session={session} analysis={analysis} review={job.value} />}
      </div>
    </section>
  );
}

function Plan({ session, analysis, review }: { session: Session; analysis: Analysis; review: Review }) {
  const { additions } = review;
  const { plan } = review.check;
  if (!plan?.found) {
    return <p>No way was found to make it {plan?.difficulty ?? "so"} by adding clues or leaving some out.</p>;
  }
  const changes = [...switchingOff({ analysis }, plan.delete), ...adding(additions)];
  if (changes.length === 0) {
    return <p>It is {plan.difficulty} already.</p>;
  }
  return (
    <>
      <ul>
        {plan.delete.length > 0 && <li>Switch off {clueList(plan.delete)}.</li>}
        {additions.map(({ sentence }) => (
          <li>Add “{sentence}”</li>
        ))}
      </ul>
      <button class="small" onClick={() => void session.change(changes, analysis.text)}>
        Make it {plan.difficulty}
      </button>
    </>
  );
}
