import { useSignal } from "@preact/signals";
import { ListChecks } from "lucide-preact";
import type { JSX } from "preact";
import { assignment } from "../../../document/practice";
import type { Format } from "../../../engine/wasm";
import { codeWords } from "../../../i18n/codeWords";
import { formatTitle } from "../../../i18n/names";
import { Select } from "../../../ui/Select";
import { pickProblem, problem } from "../editor/program";
import { isAccepted } from "../store/progress";
import { CourseDialog } from "./CourseDialog";
import { currentSteps } from "./course";

const option = (name: Format): JSX.Element => (
  <option key={name} value={name}>
    {`${isAccepted(name) ? "✓ " : ""}${formatTitle(name)}`}
  </option>
);

export function ProblemBar(): JSX.Element {
  const { course, problem: label } = codeWords.value;
  const isOpen = useSignal(false);
  const show = (open: boolean) => (): void => {
    isOpen.value = open;
  };
  const steps = currentSteps();
  const isAssigned = assignment.value.length > 0;
  return (
    <div class="row problem-bar">
      <Select
        id="problem"
        aria-label={label}
        value={problem.value}
        onChange={(event) => pickProblem(event.currentTarget.value as Format)}
      >
        {isAssigned
          ? assignment.value.map(option)
          : steps.map((step, index) => (
              <optgroup key={index} label={`${index + 1}. ${course.ideas[index] ?? ""}`}>
                {step.map(option)}
              </optgroup>
            ))}
      </Select>
      <button type="button" onClick={show(true)}>
        <ListChecks size={17} />
        {isAssigned ? course.assignment : course.title}{" "}
        <span class="muted">{`${steps.filter((step) => step.some(isAccepted)).length}/${steps.length}`}</span>
      </button>
      {isOpen.value && <CourseDialog onClose={show(false)} />}
    </div>
  );
}
