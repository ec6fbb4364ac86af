//! A folder of samples is a problem.

use crate::helpers::*;
use predicates::prelude::*;
use predicates::str::contains;
use sudoku::kit::generate::kinds;
use sudoku::problems::format::{Format, Framing, Text, USUAL};
use sudoku::problems::learning::{lasting, learn, Told};
use sudoku::problems::{Accepts, Call, Problem, PLAIN, PROBLEMS};
use sudoku::puzzle::text::{Alphabet, Layout};
use sudoku::puzzle::Case;

/// Words that would break a source if they were not kept as text.
const ODD_WORDS: [&str; 5] = ["\"%s%n\" */ /* \\x", "??/ {} $NONE // '", "无解", "@end", "NÃO"];

/// An input of these grids, and its right output.
fn sample_of(problem: &Problem, puzzles: &[Puzzle]) -> [String; 2] {
	let format = Format { answers_in_kind: false, ..problem.format };
	let heading = lasting(&format.heading_without_titles());
	let format = Format { output: Text { heading, ..format.output }, ..format };
	let mut output = Vec::new();
	for (number, puzzle) in (1..).zip(puzzles) {
		let case = Case { number, alphabet: format.alphabet, ..Case::new(puzzle.clone()) };
		format.write_answer(&mut output, &case, &problem.answer(puzzle).unwrap(), None);
	}
	[format.input_text(puzzles), String::from_utf8(output).unwrap()]
}

/// One input with all the grids, or one for each.
fn samples_of(problem: &Problem, puzzles: &[Puzzle]) -> Vec<[String; 2]> {
	let at_a_time = if problem.format.framing == Framing::One { 1 } else { puzzles.len() };
	puzzles.chunks(at_a_time).map(|puzzles| sample_of(problem, puzzles)).collect()
}

fn folder_of(samples: &[[String; 2]]) -> Scratch {
	let folder = scratch();
	for (number, [input, output]) in samples.iter().enumerate() {
		folder.write(&format!("{number}.in"), input).unwrap();
		folder.write(&format!("{number}.out"), output).unwrap();
	}
	folder
}

fn learnt_from(folder: &Scratch) -> Result<Problem, String> {
	learn(folder.path().to_str().unwrap(), Told::default()).map_err(|error| error.message)
}

fn judge_flag(folder: &Scratch) -> String {
	format!("--judge={}", folder.path().display())
}

/// Formats are the same if they give the same bytes, also for grids that the samples did not have.
fn assert_learnt_back(problem: &Problem, shown: &[Puzzle]) -> Scratch {
	let samples = samples_of(problem, shown);
	let folder = folder_of(&samples);
	let learnt = learnt_from(&folder).unwrap_or_else(|error| panic!("{error}: {samples:?}"));
	let others: Vec<Puzzle> = shown.iter().rev().cycle().take(11).cloned().collect();
	assert_eq!(samples_of(&learnt, &others), samples_of(problem, &others), "{samples:?}");
	folder
}

#[test]
fn each_built_in_format_is_learnt_from_its_samples() {
	let has_streams =
		|problem: &&Problem| problem.call == Call::Streams && problem.accepts != Accepts::BestScore;
	for problem in PROBLEMS.iter().filter(has_streams) {
		let (samples, _) = problem.samples(Some("samples".as_ref())).unwrap();
		let read = |path| std::fs::read_to_string(path).unwrap();
		let texts: Vec<[String; 2]> =
			samples.into_iter().map(|sample| [read(sample.input), read(sample.answer)]).collect();
		let puzzles: Vec<Puzzle> =
			problem.cases(texts[0][0].as_bytes()).map(|case| case.unwrap().puzzle).collect();
		let puzzles: Vec<Puzzle> = puzzles.iter().cycle().take(3).cloned().collect();
		let learnt = learnt_from(&folder_of(&texts))
			.unwrap_or_else(|error| panic!("{}: {error}", problem.name));
		assert_eq!(
			samples_of(&learnt, &puzzles),
			samples_of(problem, &puzzles),
			"{}",
			problem.name
		);
		assert_eq!(learnt.asks_for_validity(), problem.asks_for_validity());
	}
}

/// A problem, and grids that show all of its format.
fn random_problem(random: &mut Random) -> (Problem, Vec<Puzzle>) {
	const SIZES: [&[Size]; 5] =
		[&[NINE], &[NINE], &[Size::new(2, 2)], &[Size::new(2, 3)], &[Size::new(4, 4)]];
	let sizes = random.pick(&SIZES);
	let is_large = sizes[0].side() > 9;
	let alphabet = random.pick(&Alphabet::ALL[..if is_large { 3 } else { 1 }]);
	let layouts = [Layout::SPACED, Layout::PACKED, Layout::ONE_LINE];
	let layouts = &layouts[..if is_large && alphabet.is_numbers() { 1 } else { 3 }];
	let framing = random.pick(&[Framing::AfterTotal, Framing::ToTheEnd, Framing::One]);
	let mut text = |headings: &[&'static str]| {
		let mut gap =
			|gaps: &[&'static str]| if framing == Framing::One { "" } else { random.pick(gaps) };
		let (heading, between, after) =
			(gap(headings), gap(&["", "\n", "---\n"]), gap(&["", "", "\n"]));
		Text { heading, between, after, layout: random.pick(layouts) }
	};
	let input = text(&["", "", "\n", "Grid {number:02}\n", "Puzzle {number}\n"]);
	let output =
		text(&["", "Case #{number}:\n", "Instancia {number}\n", "#{number} ", "Answer:\n"]);
	let first_word = random.below(ODD_WORDS.len());
	let [yes, no] =
		[0, 1].map(|step| lasting(&format!("{}\n", ODD_WORDS[(first_word + step) % 5])));
	let format = Format {
		framing,
		sizes,
		alphabet,
		blank: random.pick(&["0", ".", "?", "*", "X"]),
		input,
		last_line: if framing == Framing::ToTheEnd { random.pick(&["", "end\n"]) } else { "" },
		output,
		answers_in_kind: false,
		..USUAL
	};
	let (accepts, format, shown) = match random.below(3) {
		0 => (
			Accepts::Validity,
			Format { valid: yes, invalid: no, ..format },
			[Kind::Clash, Kind::Easy],
		),
		1 if !is_large => (
			Accepts::Word,
			Format { none: no, several: yes, ..format },
			[Kind::Clash, Kind::Several],
		),
		_ => (Accepts::Any, Format { none: no, ..format }, [Kind::Clash, Kind::Easy]),
	};
	let seed = random.below(1000) as u64;
	let one_of = |&kind: &Kind| kinds::puzzles(kind, sizes[0], seed).next().unwrap();
	(Problem { format, accepts, ..PLAIN }, [Kind::Easy].iter().chain(&shown).map(one_of).collect())
}

#[test]
fn random_formats_are_learnt_back() {
	let random = &mut Random::new(1);
	for _ in 0..150 {
		let (problem, shown) = random_problem(random);
		assert_learnt_back(&problem, &shown);
	}
}

/// Both submissions are built alone, with no warning, and pass generated tests.
fn assert_accepted(judge: &str) {
	for extension in ["--ext=rs", "--ext=c"] {
		let made = command(JUDGE).args([judge, "--submission", extension]).assert();
		let source = stdout(&made.success().stderr(contains("learnt from")));
		let program = if extension == "--ext=c" {
			quickly_built_from_c(&source)
		} else {
			built_with(&source, &[])
		};
		judge_in(&scratch(), &[judge, "--time=60", &program]).success();
	}
}

#[test]
fn the_submissions_for_random_formats_are_accepted() {
	let random = &mut Random::new(2);
	for _ in 0..5 {
		let (problem, shown) = random_problem(random);
		assert_accepted(&judge_flag(&assert_learnt_back(&problem, &shown)));
	}
}

#[test]
fn the_submissions_for_the_formats_of_real_problems_are_accepted() {
	for folder in
		std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/formats")).unwrap()
	{
		let path = folder.unwrap().path();
		let judge = format!("--judge={}", path.display());
		if path.ends_with("hdu4069") || path.ends_with("euler96") {
			sudoku(&[&judge], "")
				.code(2)
				.stderr(contains(": line ").and(contains("no format explains")));
		} else {
			assert_accepted(&judge);
		}
	}
}

#[test]
fn what_no_sample_shows_is_asked_for() {
	let folder = folder_of(&[[SAMPLE_IN.into(), SAMPLE_OUT.into()]]);
	let (judge, twice) = (judge_flag(&folder), text::judge_input(&[sample(); 2]));
	sudoku(&[&judge], "").code(2).stderr(contains("what stands between two answers"));
	sudoku(&[&judge, r"--between=\n"], &twice).success().stdout([SAMPLE_OUT; 2].join("\n"));
	let variable = format!("JUDGE={}", folder.path().display());
	make(&folder, &["run", &variable, "BETWEEN="]).success().stdout(SAMPLE_OUT);
	make(&folder, &["diff", &variable, "BETWEEN=", "SOLVER=textbook", "EXT=c"])
		.success()
		.stderr(contains("a kind that no sample shows is taken not to occur"));

	let folder = folder_of(&[[SAMPLE_OUT.into(), "Yes\n".into()]]);
	let judge = judge_flag(&folder);
	sudoku(&[&judge], "").code(2).stderr(contains("give --no or NO="));
	sudoku(&[&judge, "--no=Nope"], spaced(&[1; 81])).success().stdout("Nope\n");
	let input = stdout(&command(GEN).args([&judge, "--no=Nope"]).assert().success());
	command(CHECK).args([&judge, "--no=Nope", "--input"]).write_stdin(input).assert().success();
}

#[test]
fn the_first_line_that_no_format_explains_is_shown() {
	let wrong = SAMPLE_OUT.to_string() + &SAMPLE_OUT.replacen("8 1 5", "8 5 1", 1);
	let folder = folder_of(&[[text::judge_input(&[sample(); 2]), wrong]]);
	let error = learnt_from(&folder).err().unwrap();
	assert!(error.contains("0.out: line 12: no format explains \"8 5 1 7"), "{error}");
}

#[test]
fn samples_are_found_as_the_usual_tools_save_them_and_none_is_skipped() {
	let judged = |files: &[(&str, &str)]| {
		let folder = scratch();
		for (name, text) in files {
			std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
			folder.write(name, text).unwrap();
		}
		judge_in(&folder, &["--diff", "--samples=.", SUDOKU])
	};
	for (input, answer) in [
		("test/sample-1.in", "test/sample-1.out"),
		("data/sample/1.in", "data/sample/1.ans"),
		("in1.txt", "ans1.txt"),
		("tests/input1.txt", "tests/output1.txt"),
	] {
		judged(&[(input, SAMPLE_IN), (answer, SAMPLE_OUT)]).success().stdout(contains("1 passed"));
		judged(&[(input, SAMPLE_IN)]).code(2).stderr(contains("is missing"));
	}
	judged(&[("notes.txt", "")]).code(2).stderr(contains("no sample is there"));
	let empty = text::judge_input(&[[0; 81]]);
	judged(&[("1.in", &empty), ("1.out", SAMPLE_OUT)]).code(2).stderr(contains("breaks a promise"));
}
