//! `make bench`: the whole process, built as a judge builds it, beside its peers in one run.

#[path = "../../src/bin/kit/mod.rs"]
mod kit;
mod race;
mod settings;

use kit::generate::{puzzles, Kind};
use kit::{check, random::Random, scratch::Scratch, solver, symmetry, text, Grid, Shape};
use race::{Runner, Verify};
use std::process::Command;

/// A round is sized for this program to take the first time, unless a peer would take over the second.
const ROUND_SECONDS: (f64, f64) = (0.1, 1.0);
const DEFAULT_LIMIT: u64 = 10_000_000;

struct Bench {
	folder: Scratch,
	set: Vec<Grid>,
	seed: u64,
	program: String,
}

impl Bench {
	fn new() -> Result<Bench, String> {
		let folder = Scratch::new().map_err(|error| error.to_string())?;
		let seed = settings::number("SEED")?.unwrap_or(1);
		let set = match settings::text("SET") {
			Some(path) => text::read_file(path.as_ref())?,
			None => puzzles(Kind::Hard, seed).take(1000).collect(),
		};
		if set.is_empty() {
			return Err("SET holds no grid".into());
		}
		let mut source = include_str!("../../src/main.rs").to_string();
		if settings::text("PLAIN").is_some() {
			let (before, after) = source.split_once(r#"is_x86_feature_detected!("avx2")"#).ok_or("no AVX2 switch")?;
			source = format!("{before}false{after}");
		}
		let program = compile(&folder, "sudoku", &source)?;
		Ok(Bench { folder, set, seed, program })
	}

	/// Grids from all over the set, each in a new random orientation.
	fn draw(&self, count: usize) -> Vec<Grid> {
		let mut random = Random::new(self.seed);
		let mut order: Vec<&Grid> = self.set.iter().collect();
		order.sort_by_cached_key(|_| random.bits());
		order.iter().cycle().take(count).map(|grid| symmetry::reorient(grid, &mut random)).collect()
	}

	fn runner<'a>(
		&self,
		name: &str,
		words: Vec<String>,
		input: &str,
		verify: Verify<'a>,
	) -> Result<Runner<'a>, String> {
		let input = self.folder.write(&format!("{}.in", kit::random::fresh_seed()), input);
		Ok(Runner { name: name.into(), words, input: input.map_err(|error| error.to_string())?, verify })
	}

	fn solving(&self, name: &str, command: &str, grids: &[Grid], shape: Shape) -> Result<Runner<'static>, String> {
		let input = if shape == Shape::Spaced { text::judge_input(grids) } else { text::dotted_lines(grids) };
		let clues = input.clone();
		let verify = move |output: &[u8]| {
			check::answers(clues.as_bytes(), output).map(drop).map_err(|fault| fault.message().into())
		};
		self.runner(name, words(command), &input, Box::new(verify))
	}

	/// Ours writes `N+` on reaching the limit; a peer may write `N`.
	fn counting(&self, name: &str, command: &str, grids: &[Grid], limit: u64) -> Result<Runner<'static>, String> {
		let counts: String = grids.iter().map(|grid| format!("{}\n", solver::count(grid, limit))).collect();
		let verify = move |output: &[u8]| {
			(String::from_utf8_lossy(output).replace('+', "") == counts).then_some(()).ok_or("other counts".into())
		};
		self.runner(name, words(&format!("{command} {limit}")), &text::dotted_lines(grids), Box::new(verify))
	}

	fn peers(&self, grids: &[Grid]) -> Result<Vec<Runner<'static>>, String> {
		let peers: Vec<String> = ["PEER", "PEER2"].into_iter().filter_map(settings::text).collect();
		match settings::number("LIMIT")? {
			Some(_) if peers.is_empty() => Err("LIMIT needs a PEER that counts".into()),
			Some(limit) => {
				let ours = self.counting("sudoku", &format!("{} --count --limit", self.program), grids, limit);
				[ours].into_iter().chain(peers.iter().map(|peer| self.counting(peer, peer, grids, limit))).collect()
			}
			None if peers.is_empty() => {
				let textbook = compile(&self.folder, "textbook", include_str!("../../samples/solutions/textbook.rs"))?;
				let both = [("sudoku", &self.program), ("textbook", &textbook)];
				both.iter().map(|(name, program)| self.solving(name, program, grids, Shape::Spaced)).collect()
			}
			None => {
				let shape = if settings::text("SPACED").is_some() { Shape::Spaced } else { Shape::OneLine };
				let ours = self.solving("sudoku", &self.program, grids, shape);
				[ours].into_iter().chain(peers.iter().map(|peer| self.solving(peer, peer, grids, shape))).collect()
			}
		}
	}

	/// What reading and writing cost.
	fn formats(&self, grids: &[Grid]) -> Result<Vec<Runner<'static>>, String> {
		let solved: Vec<Grid> = grids.iter().map(|grid| solver::first(grid).unwrap_or(*grid)).collect();
		Ok(vec![
			self.solving("judge's format", &self.program, grids, Shape::Spaced)?,
			self.solving("one-line format", &self.program, grids, Shape::OneLine)?,
			self.solving("already solved", &self.program, &solved, Shape::Spaced)?,
		])
	}

	/// The set's first grid, as it is, beside a program that does nothing.
	fn start(&self) -> Result<Vec<Runner<'static>>, String> {
		let empty = compile(&self.folder, "empty", "fn main() {}")?;
		Ok(vec![
			self.runner("empty program", vec![empty], "", Box::new(|_| Ok(())))?,
			self.solving("sudoku", &self.program, &self.set[..1], Shape::Spaced)?,
		])
	}

	/// Counting the solutions of the set's first grid, as it is, beside writing them to a file.
	fn listing(&self) -> Result<Vec<Runner<'static>>, String> {
		let (grid, output) = (self.set[0], self.folder.join("output").display().to_string());
		let count = format!("{} --count --limit", self.program);
		let mut runners = vec![self.counting("counting", &count, &[grid], DEFAULT_LIMIT)?];
		for (name, shape) in [("writing packed", Shape::Packed), ("writing spaced", Shape::Spaced)] {
			let verify = move |output: &[u8]| {
				let (_, body) = output.split_at(output.iter().position(|&byte| byte == b'\n').ok_or("no count")?);
				let found = text::read(body)?;
				let is_right = found.len() as u64 == solver::count(&grid, DEFAULT_LIMIT)
					&& found.windows(2).all(|pair| pair[0] < pair[1])
					&& found.iter().all(|solution| kit::rules::verify(&grid, solution).is_ok());
				is_right.then_some(()).ok_or("not every solution in order".into())
			};
			let words = vec![self.program.clone(), "-".into(), output.clone()];
			runners.push(self.runner(name, words, &text::write(&[grid], shape), Box::new(verify))?);
		}
		Ok(runners)
	}

	/// Grows the number of grids until a round is long enough to time.
	fn sized(&self, field: Field) -> Result<(usize, Vec<Runner<'static>>), String> {
		let mut count = 1;
		loop {
			let runners = field(self, &self.draw(count))?;
			let times = runners.iter().map(|runner| runner.run(&self.folder.join("output")));
			let times = times.collect::<Result<Vec<f64>, String>>()?;
			let slowest = times.iter().copied().fold(0.0, f64::max);
			let room = f64::min(ROUND_SECONDS.0 / times[0], ROUND_SECONDS.1 / slowest);
			if room < 1.3 {
				return Ok((count, runners));
			}
			count = (count as f64 * room.min(30.0)).ceil() as usize;
		}
	}
}

/// Makes the runners of a race over some grids.
type Field = fn(&Bench, &[Grid]) -> Result<Vec<Runner<'static>>, String>;

fn words(command: &str) -> Vec<String> {
	command.split_whitespace().map(String::from).collect()
}

fn compile(folder: &Scratch, name: &str, source: &str) -> Result<String, String> {
	let (compiler, program) = (settings::text("JUDGE_RUSTC").unwrap_or_else(|| "rustc".into()), folder.join(name));
	if !program.exists() {
		let source = folder.write(&format!("{name}.rs"), source).map_err(|error| error.to_string())?;
		let status = Command::new(&compiler).arg("-O").arg(source).arg("-o").arg(&program).status();
		if !status.map_err(|error| format!("{compiler}: {error}"))?.success() {
			return Err(format!("{compiler} could not build {name}"));
		}
	}
	Ok(program.display().to_string())
}

fn bench() -> Result<(), String> {
	let bench = Bench::new()?;
	let (count, runners) = match settings::text("MODE").as_deref() {
		None | Some("peers") => bench.sized(Bench::peers)?,
		Some("formats") => bench.sized(Bench::formats)?,
		Some("start") => (1, bench.start()?),
		Some("listing") => (1, bench.listing()?),
		Some(mode) => return Err(format!("MODE={mode}: expected peers, formats, start or listing")),
	};
	let times = race::race(&runners, &bench.folder)?;
	println!("{count} grids a round, {} rounds, answers verified", times[0].len());
	println!("{:>12}  {:>7}  {:15}  program", "µs a grid", "ratio", "(quartiles)");
	for (runner, own) in runners.iter().zip(&times) {
		let [_, time, _] = race::quartiles(own.iter().map(|seconds| seconds * 1e6 / count as f64));
		let [low, ratio, high] = race::quartiles(own.iter().zip(&times[0]).map(|(own, first)| own / first));
		println!("{time:12.3}  {ratio:7.2}  {:15}  {}", format!("({low:.2}-{high:.2})"), runner.name);
	}
	Ok(())
}

fn main() {
	settings::exit_with(bench());
}
