import { screenTexts } from "../../messages";
import type english from "../../messages/en/review";

/** These texts are loaded with the review. */
export const texts = screenTexts<typeof english>((tag) =>
  require(`../../messages/${tag}/review.ts`),
);
